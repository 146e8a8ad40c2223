// Traces: a record for each call, event, write and the like. Hooks in the translated code and spies on the runner's
// objects report them, and the place in GML is read from the call stack.

import type { Area } from '../../graphics/area.ts';
import { boundsOf, union } from '../../graphics/area.ts';
import { Vertex } from '../../graphics/backend.ts';
import { plainBatch } from '../../graphics/geometry.ts';
import { type Call, CommandReader } from '../../graphics/list/replay.ts';
import { expandFrames, type Playback, type RunOptions, type TraceRecord, tracedKinds } from '../../playback/index.ts';
import { describeEvent } from '../../runner/event-keys.ts';
import { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { Audio } from '../../runner/systems/audio.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { rectangleOf } from '../draw-calls.ts';
import { describeSite, summaryOf } from '../summary.ts';
import { spy } from './spy.ts';

type Kind = TraceRecord['kind'];
type Details = Record<string, unknown>;

export class Tracer {
  private readonly kinds: ReadonlyMap<Kind, readonly RegExp[]>;
  private readonly frames: ReadonlySet<number> | undefined;
  private readonly write: (record: TraceRecord) => void;
  private playback!: Playback;

  constructor({ trace, traceFrames }: RunOptions, write: (record: TraceRecord) => void) {
    this.kinds = tracedKinds(trace);
    this.frames = traceFrames === undefined ? undefined : new Set(expandFrames(traceFrames, 0));
    this.write = write;
  }

  /** Call before the game runs any code. */
  readonly attach = (playback: Playback): void => {
    this.playback = playback;
    for (const kind of this.kinds.keys()) this[kind](playback.run);
  };

  private wants(kind: Kind, ...names: string[]): boolean {
    return this.kinds.get(kind)?.some((pattern) => names.some((name) => pattern.test(name))) ?? false;
  }

  private get isOn(): boolean {
    return this.frames?.has(this.playback.frame) ?? true;
  }

  private record(kind: Kind, name: string, details: Details): void {
    const { frame, run } = this.playback;
    const { code = null, file, line } = run.vm.stacks.innermost().at(0) ?? {};
    this.write({ frame, kind, name, entry: code, ...(file && { file, line }), ...details });
  }

  private calls(run: Runner): void {
    run.vm.instruments.call = (name) => {
      if (!this.wants('calls', name)) return undefined;
      return (args) => this.isOn && this.record('calls', name, { args: args.map((it) => summaryOf(run, it)) });
    };
  }

  /** The place is the event's own code. */
  private events(run: Runner): void {
    const blocks = new Map(run.game.code.map((entry) => [entry?.name, entry?.block]));
    spy(run.events, 'invoke', {
      before: ({ fn, key }, { id, object: { asset } }) => {
        if (!fn || !this.isOn) return;
        const event = describeEvent(key);
        if (!this.wants('events', asset.name, event, fn.name)) return;
        const block = blocks.get(fn.name);
        const place = { entry: fn.name, file: block?.sourceFile, line: block?.instructions().at(0)?.line };
        this.record('events', asset.name, { ...place, event, instance: id });
      },
    });
  }

  private instances({ instances }: Runner): void {
    const tell = (change: string, { id, x, y, object: { asset } }: Instance): void => {
      if (this.isOn && this.wants('instances', asset.name))
        this.record('instances', asset.name, { change, instance: id, x, y });
    };
    spy(instances, 'add', { after: (instance) => tell('created', instance) });
    spy(instances, 'change', { after: (_, instance) => tell('changed', instance) });
    spy(instances, 'destroy', { before: (instance) => instance.dying || tell('destroyed', instance) });
  }

  private writes(run: Runner): void {
    const tell = (name: string, owner: Struct | undefined, value: Value, index?: number): void => {
      if (!this.isOn) return;
      const isInstance = owner instanceof Instance && run.library.variable(name)?.perInstance !== false;
      const isGlobal = owner === run.vm.globals || (owner instanceof Instance && !isInstance);
      const holder = isInstance ? owner.object.asset.name : isGlobal ? 'global' : owner ? 'struct' : 'array';
      if (!this.wants('writes', name, `${holder}.${name}`)) return;
      const instance = isInstance ? owner.id : undefined;
      this.record('writes', name, { owner: holder, instance, index, value: summaryOf(run, value) });
    };
    run.vm.instruments.write = (name) => tell.bind(this, name);
    spy(run.vm.variables, 'set', { after: (_, owner, name, value) => tell(name, owner, value) });
  }

  /** Named after the builtin that drew, or else `runner`. */
  private random(run: Runner): void {
    const tell = (details: Details): void => {
      if (!this.isOn) return;
      const name = run.vm.stacks.innermost().at(0)?.calling ?? 'runner';
      if (this.wants('random', name)) this.record('random', name, details);
    };
    spy(run.random, 'next', { after: (output) => tell({ output }) });
    spy(run.random, 'setSeed', { after: (_, seed) => tell({ seed }) });
  }

  private draws({ graphics, objects }: Runner): void {
    graphics.watchCommands((list, surface) => {
      if (!this.isOn) return;
      const calls = new Map<number, { call: Call; bounds: Area }>();
      const add = (call: Call, area: Area): unknown =>
        calls.set(call.serial, { call: { ...call }, bounds: union(calls.get(call.serial)?.bounds ?? area, area) });
      const reader = new CommandReader(list, {
        clear: (area, _colour, call) => add(call, area),
        draw(batch, texture, call): void {
          const { floats, start, end } = plainBatch(batch, texture);
          for (let at = start; at < end; at += Vertex.size) {
            add(call, boundsOf([{ x: floats[at + Vertex.x], y: floats[at + Vertex.y] }]));
          }
        },
      });
      reader.read(list.lastCommand);
      for (const { call, bounds } of calls.values()) {
        const object = objects.get(call.object)?.asset.name;
        if (!this.wants('draws', call.label, ...(object ? [object] : []))) continue;
        const issuer = object && { object, instance: call.instance };
        this.record('draws', call.label, { ...issuer, surface, bounds: rectangleOf(bounds) });
      }
    });
  }

  private sounds(run: Runner): void {
    spy(run.service(Audio), 'play', {
      after: (voice, sound) => {
        const name = run.game.sounds[sound]?.name ?? `sound ${sound}`;
        if (voice && this.isOn && this.wants('sounds', name))
          this.record('sounds', name, { voice: voice.id, loops: voice.loops });
      },
    });
  }
}

/** As one line for a person. */
export function describeRecord({ frame, kind, name, entry, file, line, ...details }: TraceRecord): string {
  const shown = (value: unknown): string => {
    if (Array.isArray(value)) return `(${value.join(', ')})`;
    return typeof value === 'object' ? Object.values(value ?? {}).join(',') : String(value);
  };
  const fields = Object.entries(details).flatMap(([field, value]) =>
    value === undefined ? [] : `${field}=${shown(value)}`,
  );
  const site = entry === null ? [] : [`at ${describeSite({ code: entry, file, line })}`];
  return [`frame ${frame}`, kind, name, ...fields, ...site].join(' ');
}
