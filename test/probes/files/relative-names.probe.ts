import { lineProbe } from '../support/lines.ts';

const parts = (path: string): string =>
  ['dir', 'path', 'drive'].map((part) => `filename_${part}("${path}")`).join(' | ');

export default lineProbe({
  runners: ['2.2.5', '2.3.2', '2024.14.1'],
  files: { 'top.txt': 'a', 'maps/one.txt': 'b' },
  lines: `
    ${['absent.txt', 'maps', 'maps/one.txt', 'saves/absent.txt', './a', '../a/b', 'D:/a/b', '/a'].map(parts).join('\n')}
    filename_path("top.txt") == working_directory | filename_drive("top.txt")
    file_copy("absent.txt", "copy.txt") | file_exists("copy.txt")
  `,
});
