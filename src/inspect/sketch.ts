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
const longestLabel = 80;

/** Notes the line that issues each command, from now until `stop`. */
export class DrawSites {
  private readonly sites = new Map<DisplayList, Map<number, StackFrame | undefined>>();
  private readonly playback: Playback;

  constructor(playback: Playback) {
    const { graphics, vm } = playback.run;
    this.playback = playback;
    graphics.watchCommands((list) => {
      const inList = this.sites.get(list) ?? new Map();
      this.sites.set(list, inList.set(list.lastCommand, vm.stacks.innermost().at(0)));
    });
  }

  of(list: DisplayList, command: number): Pick<StackFrame, 'file' | 'line'> {
    const { file, line } = this.sites.get(list)?.get(command) ?? {};
    return file ? { file, line } : {};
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
