// A sketch lists the draw calls of a picture. One is kept inside each golden, so that a failure can name the calls
// that have come, gone or changed since.

import type { DisplayList } from '../graphics/list/display-list.ts';
import { outline } from '../graphics/outline.ts';
import type { Playback } from '../playback/index.ts';
import { describeEvent } from '../runner/event-keys.ts';
import type { StackFrame } from '../vm/call-stack.ts';
import { type Drawn, rectangleOf } from './draw-calls.ts';

export type Stroke = Omit<Drawn, 'pixels' | 'source' | 'change'> & { readonly look: number };

const mostStrokes = 20_000;
/** Large games draw through helpers of their own, so the line that matters is often further out. */
const mostCallers = 3;
const longestLabel = 80;

/** Notes the line that issues each command, from now until `stop`. */
export class DrawSites {
  private readonly sites = new Map<DisplayList, Map<number, StackFrame[]>>();
  private readonly playback: Playback;

  constructor(playback: Playback) {
    const { graphics, vm } = playback.run;
    this.playback = playback;
    graphics.watchCommands((list) => {
      const inList = this.sites.get(list) ?? new Map();
      this.sites.set(list, inList.set(list.lastCommand, vm.stacks.innermost().slice(0, 1 + mostCallers)));
    });
  }

  of(list: DisplayList, command: number): Pick<Stroke, 'file' | 'line' | 'callers'> {
    const [{ file, line } = { file: undefined, line: undefined }, ...outer] = this.sites.get(list)?.get(command) ?? [];
    const callers = outer.flatMap((frame) => (frame.file ? `${frame.file}:${frame.line}` : []));
    return file ? { file, line, ...(callers.length > 0 && { callers }) } : {};
  }

  stop(): void {
    this.playback.run.graphics.watchCommands(undefined);
  }
}

/** In the order of drawing, and in pixels of the picture. */
export function sketchOf(playback: Playback, surface: number | undefined, sites?: DrawSites): Stroke[] {
  const calls = outline(playback.surface(surface).version).slice(-mostStrokes);
  return calls.map(({ call, list, bounds, look }) => {
    const object = playback.run.objects.get(call.object)?.asset.name ?? null;
    const issuer = { instance: object ? call.instance : null, event: object && describeEvent(call.event) };
    const what = call.label.slice(0, longestLabel);
    return { what, object, ...issuer, bounds: rectangleOf(bounds), look, ...sites?.of(list, call.command) };
  });
}
