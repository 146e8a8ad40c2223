import { InputError } from '../../game/errors.ts';
import { writeWhole } from '../../io/write-files.ts';
import { defaultResults, ExitCode } from '../../job/job.ts';
import { regularExpression } from '../../job/output-checks.ts';
import { expandFrames } from '../../playback/index.ts';
import { isGoldenOf, readOffers } from '../../suite/accept.ts';
import { readSuite, type Test } from '../../suite/tests.ts';
import type { Terminal } from '../terminal.ts';

interface AcceptFlags {
  readonly grep?: string;
  readonly frame?: readonly string[];
  readonly json?: boolean;
}

export async function accept(terminal: Terminal, given: string | undefined, flags: AcceptFlags): Promise<number> {
  const { grep = '', frame, json } = flags;
  const results = given ?? defaultResults;
  const pattern = regularExpression(grep);
  const frames = frame && new Set(expandFrames(frame));
  const suites = new Map<string, Test[]>();
  const accepted = new Map<string, Uint8Array>();
  for (const { suite, test, files, read } of await readOffers(results)) {
    if (!test.includes(grep) && !pattern.test(test)) continue;
    if (!suites.has(suite)) suites.set(suite, await readSuite(suite, { results }));
    const { task, knownFailure } = suites.get(suite)?.find(({ name }) => name === test) ?? {};
    for (const { actual, golden, frame: at } of files) {
      if (frames && !frames.has(at ?? -1)) continue;
      if (!task || !('job' in task) || knownFailure || !isGoldenOf(task.job, golden, actual.endsWith('.png')))
        throw new InputError(`${results} has a file for ${golden}, which is no golden of "${test}" in ${suite}`);
      const bytes = read(actual);
      if (Buffer.compare(accepted.get(golden) ?? bytes, bytes) !== 0)
        throw new InputError(`${results} has two different files for ${golden}; choose a test with --grep`);
      accepted.set(golden, bytes);
    }
  }
  if (accepted.size === 0)
    throw new InputError(`${results} holds nothing to accept${grep || frame ? ' that matches' : ''}`);
  for (const [golden, bytes] of accepted) writeWhole(golden, bytes);
  if (json) terminal.json({ accepted: [...accepted.keys()] });
  else for (const golden of accepted.keys()) terminal.print(`accepted ${golden}`);
  return ExitCode.passed;
}
