import { counted, describeEvidence } from '../../job/describe.ts';
import { diffFiles } from '../../job/diff-files.ts';
import { ExitCode } from '../../job/job.ts';
import type { Tolerances } from '../../playback/public.ts';
import type { Terminal } from '../terminal.ts';

interface DiffFlags extends Tolerances {
  readonly results?: string;
  readonly json?: boolean;
}

export async function diff(terminal: Terminal, expected: string, actual: string, flags: DiffFlags): Promise<number> {
  const { compared, differences } = await diffFiles(expected, actual, flags);
  const first = differences.at(0);
  if (flags.json) terminal.json({ matches: !first, compared, differences });
  else if (!first) terminal.print(`No difference in ${counted(compared, 'pair')} of files.`);
  else {
    terminal.print([`${first.file}: ${first.message}`, ...describeEvidence(first)].join('\n'));
    if (compared > 1) terminal.print(`That is the first; ${differences.length} of ${compared} files differ.`);
  }
  return first ? ExitCode.differs : ExitCode.passed;
}
