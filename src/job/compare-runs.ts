// Plays two sessions in step, and stops at the first frame whose state, output or picture differs.

import { InputError } from '../game/errors.ts';
import { type Notice, type ShownNotice, show } from '../game/notices.ts';
import { PictureMatcher } from '../graphics/list/same-picture.ts';
import { type DifferenceKind, type StateKind, stateKinds } from '../inspect/compare/kinds.ts';
import { StateComparer } from '../inspect/compare/state.ts';
import type { Outputs } from '../io/write-files.ts';
import { type GameError, listOf, type OneOrMany, wildcard } from '../playback/index.ts';
import { checkCanFail, checkTolerances, comparePictures } from './compare.ts';
import { describeDoubts, describeNotice } from './describe.ts';
import { Evidence } from './evidence.ts';
import { explainState } from './explain-state.ts';
import { findCulprits } from './goldens.ts';
import { ExitCode, type Failure, type Job } from './job.ts';
import { gameErrorOf, outcomeOf } from './outcome.ts';
import { linesOf } from './output-checks.ts';
import { openSession, playTo, type Session, type SessionOpener } from './session.ts';

export interface Selection {
  /** Kinds of difference. */
  readonly skip?: readonly DifferenceKind[];
  /** Patterns for the names of variables and objects. */
  readonly skipName?: OneOrMany;
}

export interface Difference extends Failure {
  readonly frame: number;
  readonly kind: 'picture' | 'output' | 'state';
}

export interface RunComparison {
  readonly frames: number;
  readonly firstDifference: Difference | null;
  /** Set if both games failed alike, or another runner did not start. */
  readonly error: string | null;
  readonly notices: readonly ShownNotice[];
  /** Why the comparison proves less than it should. */
  readonly failures: readonly Failure[];
  readonly exitCode: number;
}

export interface CompareListener {
  readonly outputs: Outputs;
  notice?(notice: Notice): void;
  progress?(frame: number, lastFrame: number | undefined): void;
}

/** One of the two runs. */
interface Side {
  readonly job: Job;
  readonly session: Session;
  /** What the present frame printed. */
  readonly lines: string[];
  error?: GameError;
}

async function openSide(
  job: Job,
  { outputs, notice }: CompareListener,
  { skip }: Selection,
  open: SessionOpener,
): Promise<Side> {
  const lines: string[] = [];
  outputs.protect(job.recording);
  const print = (text: string): void => {
    for (const line of linesOf(text)) lines.push(line);
  };
  const listener = { print, notice, onRead: (path: string) => outputs.protect(path) };
  return { job, lines, session: await open(job, listener, skip?.includes('picture') ? 'none' : 'all') };
}

function describeEnd({ session: { exitCode }, error }: Side): string {
  return error ? `fails: ${error.message}` : exitCode === undefined ? 'plays on' : `ends with the code ${exitCode}`;
}

class Comparer {
  private readonly sides: readonly [Side, Side];
  private readonly selection: Selection;
  private readonly evidence: Evidence;
  private readonly stateKinds: ReadonlySet<StateKind>;
  private readonly matcher = new PictureMatcher();
  private state: StateComparer | undefined = undefined;

  constructor(sides: readonly [Side, Side], selection: Selection, outputs: Outputs) {
    this.sides = sides;
    this.selection = selection;
    this.evidence = new Evidence(outputs, sides[0].job.results);
    this.stateKinds = new Set(stateKinds.filter((kind) => this.wants(kind) && this.wants('state')));
    if (!this.wants('picture') && !this.wants('output') && this.stateKinds.size === 0) {
      throw new InputError('every kind of difference is skipped, so there is nothing to compare');
    }
  }

  wants(kind: DifferenceKind): boolean {
    return !this.selection.skip?.includes(kind);
  }

  /** State comes first, as the likeliest cause of the others. */
  async differenceAt(frame: number): Promise<Difference | undefined> {
    const [first, second] = this.sides.map(describeEnd);
    const failed = this.sides.some(({ error }) => error);
    const difference = (failed ? undefined : await this.stateDifference(frame)) ?? this.outputDifference(frame);
    if (difference) return difference;
    if (first !== second)
      return { frame, kind: 'output', message: `frame ${frame}: the first game ${first}\nThe second ${second}` };
    return first === 'plays on' && frame > 0 ? this.pictureDifference(frame) : undefined;
  }

  private async stateDifference(frame: number): Promise<Difference | undefined> {
    const [{ session, job }, other] = this.sides;
    const [a, b] = [session.inside, other.session.inside];
    if (this.stateKinds.size === 0) return undefined;
    if (!b && !this.wants('picture') && !this.wants('output')) {
      throw new InputError('another runner does not show its state, so there is nothing to compare');
    }
    if (!a || !b) return void session.notices.report('state-not-compared');
    if (this.state?.runs[0] !== a.run || this.state.runs[1] !== b.run) {
      const patterns = listOf(this.selection.skipName).map(wildcard);
      this.state = new StateComparer([a, b], {
        kinds: this.stateKinds,
        ignores: (name) => patterns.some((it) => it.test(name)),
      });
    }
    const findings = this.state.compare();
    if (this.state.numbers.hasGuessed) session.notices.report('renumbered-assets');
    return findings.length > 0
      ? { frame, kind: 'state', ...(await explainState([job, other.job], frame, findings)) }
      : undefined;
  }

  private outputDifference(frame: number): Difference | undefined {
    const [a, b] = this.sides.map(({ lines }) => lines.splice(0));
    const at = (a.length > b.length ? a : b).findIndex((_, line) => a[line] !== b[line]);
    if (at < 0 || !this.wants('output')) return undefined;
    const shown = (line: string | undefined): string => (line === undefined ? 'nothing more' : JSON.stringify(line));
    return {
      frame,
      kind: 'output',
      message: `frame ${frame}: the first game prints ${shown(a[at])}, and the second ${shown(b[at])}`,
    };
  }

  private async pictureDifference(frame: number): Promise<Difference | undefined> {
    const [{ job, session }, { session: other }] = this.sides;
    if (!this.wants('picture')) return undefined;
    const [a, b] = [session.inside, other.inside];
    if (!b && !other.presented) {
      const message = `frame ${frame}: the first game draws a picture, and the second presents none`;
      return session.presented ? { frame, kind: 'picture', message } : undefined;
    }
    if (a && b && !job.noShortcuts && a.guarded(() => this.matcher.isSame(a.surface().version, b.surface().version)))
      return undefined;
    const [expected, actual] = [session.picture(), other.picture()];
    checkCanFail(actual, job, 'the picture');
    const comparison = await comparePictures(expected, actual, job);
    if (comparison.matches) return undefined;
    const culprits = [other, session]
      .map((it) => findCulprits({ job, session: it }, comparison))
      .find((it) => it.length > 0);
    const files = await this.evidence.keepPictures(`frame-${frame}`, actual, expected, comparison);
    const rough = b ? [] : session.notices.all.map(show).filter(({ kind }) => kind === 'approximate');
    const message = [
      `frame ${frame}: ${comparison.message}`,
      ...rough.map((it) => `  on gmrun, ${describeNotice(it)}`),
    ];
    return { frame, kind: 'picture', message: message.join('\n'), culprits, ...files };
  }
}

/** What both runs leave out may differ in truth, unless they are one game on one runner. */
function doubtsOf([first, second]: readonly [Side, Side]): Failure[] {
  const isOneGame = first.job.game === second.job.game && first.session.inside && second.session.inside;
  const doubts = isOneGame ? [] : [...first.session.doubts, ...second.session.doubts];
  return doubts.length > 0 ? [{ message: describeDoubts(doubts) }] : [];
}

/** Without `lastFrame`, the whole recording is played. */
export async function compareRuns(
  jobs: readonly [Job, Job],
  lastFrame: number | undefined,
  selection: Selection,
  listener: CompareListener,
  openSecond: SessionOpener = openSession,
): Promise<RunComparison> {
  checkTolerances(jobs[0]);
  const first = await openSide(jobs[0], listener, selection, openSession);
  const second = await openSide({ ...jobs[1], frames: lastFrame }, listener, selection, openSecond);
  return compareSides([first, second], lastFrame, selection, listener).finally(() => second.session.close?.());
}

async function compareSides(
  sides: readonly [Side, Side],
  lastFrame: number | undefined,
  selection: Selection,
  listener: CompareListener,
): Promise<RunComparison> {
  const comparer = new Comparer(sides, selection, listener.outputs);
  const [{ session }] = sides;
  if (lastFrame === undefined && session.recording.isOver)
    throw new InputError('say how long to play, with --frames N');
  let difference: Difference | undefined;
  let frame = 0;
  const isOver = (): boolean => (lastFrame === undefined ? session.recording.isOver : frame >= lastFrame);
  for (; ; frame++) {
    for (const side of sides) side.error = await gameErrorOf(playTo(side.session, frame));
    difference = await comparer.differenceAt(frame);
    listener.progress?.(frame, lastFrame);
    if (difference || isOver() || sides[0].error || session.exitCode !== undefined) break;
  }
  const { undecided } = session.recording;
  if (!difference && undecided !== undefined && !sides[0].error)
    session.notices.report('pending-wait', undefined, undecided);
  const endedEarly = !difference && session.exitCode !== undefined && !isOver();
  if (endedEarly) session.notices.report('ended-early', undefined, String(frame));
  // Another runner that cannot even start says nothing about the game.
  const neverStarted = frame === 0 && !sides[1].session.inside ? sides[1].error : undefined;
  const error = (neverStarted ?? (difference ? undefined : sides[0].error))?.message ?? null;
  const checks = sides.map((it) => outcomeOf(it.session, undefined, []).failures).find((it) => it.length > 0) ?? [];
  const failures = difference ? [] : [...(comparer.wants('picture') ? doubtsOf(sides) : []), ...checks.slice(0, 1)];
  const notices = new Map(sides.flatMap((it) => it.session.notices.all.map(show)).map((it) => [it.id, it]));
  const exitCode = error ? ExitCode.gameFailed : difference || failures.length > 0 ? ExitCode.differs : ExitCode.passed;
  return {
    frames: frame,
    firstDifference: difference ?? null,
    error,
    notices: [...notices.values()],
    failures,
    exitCode,
  };
}
