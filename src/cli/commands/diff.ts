import { counted, describeEvidence } from '../../job/describe.ts';
import { diffFiles } from '../../job/diff-files.ts';
import { ExitCode } from '../../job/job.ts';
import type { Tolerances } from '../../playback/index.ts';
import type { Terminal } from '../terminal.ts';

interface DiffFlags extends Tolerances {
  readonly results?: string;
  readonly json?: boolean;
}

export async function diff(terminal: Terminal, expected: string, actual: string, flags: DiffFlags): Promise<number> {
  const warnings = new Set<string>();
  const { compared, differences } = await diffFiles(expected, actual, { ...flags, warn: (text) => warnings.add(text) });
  for (const warning of warnings) terminal.warn(warning);
  const first = differences.at(0);
  if (flags.json) terminal.json({ matches: !first, compared, differences, warnings: [...warnings] });
  else if (!first) terminal.print(`No difference in ${counted(compared, 'pair')} of files.`);
  else {
    terminal.print([`${first.file}: ${first.message}`, ...describeEvidence(first)].join('\n'));
    if (compared > 1) terminal.print(`That is the first; ${differences.length} of ${compared} files differ.`);
  }
  return first ? ExitCode.differs : ExitCode.passed;
}
