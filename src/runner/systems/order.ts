// The runner's systems, and the one place that says when each of them acts. A system is made when a game first uses
// it, and has nothing to do until then; its place in these lists never depends on when that was.

import { EventType } from '../../game/objects.ts';
import { DrawState } from '../../graphics/draw-state.ts';
import { drawFrame, updateReframedCameras } from '../drawing/draw-frame.ts';
import { LayerEffects } from '../drawing/layer-effects.ts';
import { Event } from '../event-keys.ts';
import { UiLayers } from '../interface/ui-layers.ts';
import { Particles } from '../particles/particles.ts';
import type { Room } from '../room.ts';
import type { Runner } from '../runner.ts';
import type { Step } from '../step.ts';
import { AsyncEvents } from './async-events.ts';
import { Audio } from './audio.ts';
import { Streams } from './audio-streams.ts';
import { Broadcasts } from './broadcasts.ts';
import { Collector } from './collector.ts';
import { Gestures } from './gestures.ts';
import { GameLoader } from './saved-game.ts';
import { Scores } from './scores.ts';
import { fireSequences, stepSequences } from './sequences/phases.ts';
import { Statistics } from './statistics.ts';
import { TimeSources } from './time-sources.ts';

interface Phase {
  readonly perform: (run: Runner, step: Step) => void;
  /** Once a room change, a restart or the end is asked for, only these phases still run. */
  readonly always: boolean;
}

const phase = (perform: Phase['perform']): Phase => ({ perform, always: false });
const always = (perform: Phase['perform']): Phase => ({ perform, always: true });

/** A frame, from when its input has arrived until what it asked for is carried out. */
const frame: readonly Phase[] = [
  phase((_, step) => step.begin()),
  phase((run) => run.started(UiLayers)?.stack.step()),
  phase((run) => run.started(Broadcasts)?.dispatch()),
  phase((run) => fireSequences(run, 'step_begin')),
  phase((run) => run.events.broadcast(Event.beginStep)),
  phase((_, step) => step.playTimelines()),
  phase((run) => run.started(TimeSources)?.step()),
  phase((_, step) => step.countAlarms()),
  phase((_, step) => step.input.dispatchKeys()),
  phase((run) => run.started(Gestures)?.dispatch()),
  phase((_, step) => step.input.dispatchMouse()),
  phase((run) => run.cameras.reframed.clear()),
  phase(stepSequences),
  phase((run) => run.events.broadcast(Event.step)),
  phase((run, step) => (run.room.physics ? run.room.physics.step() : step.move())),
  phase((_, step) => step.dispatchEdges()),
  phase(updateReframedCameras),
  phase((run) => run.started(AsyncEvents)?.dispatch()),
  phase((_, step) => step.dispatchCollisions()),
  phase((run) => fireSequences(run, 'step_end')),
  phase((run) => run.events.broadcast(Event.endStep)),
  phase((run) => run.started(Particles)?.afterEndStep()),
  phase((run) => run.started(Streams)?.step()),
  always((run) => run.instances.sweep()),
  phase((run) => run.drawsFrames && drawFrame(run)),
  phase((run) => run.quirks.statisticsTakeRandom && run.service(Statistics).send()),
  always((run) => run.started(Audio)?.step()),
  always((run) => run.started(Collector)?.step()),
  always((run) => run.started(GameLoader)?.load()),
];

export function playFrame(run: Runner, step: Step): void {
  for (const { perform, always } of frame) if (always || !run.isInterrupted) perform(run, step);
}

/** Starts the systems that act without a call from the game. */
export function startSystems(run: Runner): void {
  if (run.settings.machine.hasGamepad)
    run.service(AsyncEvents).post(Event.asyncSystem, { event_type: 'gamepad discovered', pad_index: 0 });
  if (run.objects.subtypesOf(EventType.gesture).length > 0) run.service(Gestures);
}

/** Before the room's instances are placed. */
export function roomEntered(run: Runner, room: Room): void {
  run.started(Particles)?.roomEntered(room);
}

export function roomEnded(run: Runner, room: Room): void {
  run.started(LayerEffects)?.roomEnded(room);
  run.started(Particles)?.roomEnded(room);
}

export function gameRestarted(run: Runner): void {
  run.input.clear();
  Object.assign(run.graphics.state, new DrawState(), run.quirks.restartDrawsInBlack ? { colour: 0 } : {});
  if (run.quirks.restartReseeds) run.random.setSeed(run.settings.seed);
  run.started(Audio)?.gameRestarted();
  run.started(TimeSources)?.gameRestarted();
  if (run.quirks.restartResetsScore) run.started(Scores)?.gameRestarted();
}
