import type { OcclusionTester } from '../backend.ts';
import { type DisplayList, Header } from './display-list.ts';
import { type Call, CommandReader, type CommandSink } from './replay.ts';

/** Past this many batches in a list, or in a command, the rest are simply painted. */
const mostBatches = 1 << 20;
const mostInCommand = 1 << 17;

/** What need not be painted of a list, because it is off the target or later draws cover it. */
export class OcclusionPass {
  /** Nothing shows of the commands before this word. */
  start: number;
  /** Nothing shows of what the target held before. */
  coversTarget = false;
  /** Of each hidden batch, its place in its command and then that command. The earliest is last. */
  private readonly hidden: number[] = [];

  /** Looks at the commands from the word `from` on, the last first. Without a `tester` it hides none. */
  constructor(list: DisplayList, from: number, tester: OcclusionTester | undefined) {
    this.start = from;
    if (tester) this.search(list, tester);
  }

  /** Passes on only what shows of one replay from `start`. */
  filter(sink: CommandSink): CommandSink {
    const { hidden } = this;
    let [next, lastCommand, batch] = [hidden.length - 1, -1, 0];
    const shows = ({ command }: Call): boolean => {
      batch = command === lastCommand ? batch + 1 : 0;
      lastCommand = command;
      if (next < 0 || hidden[next] !== command || hidden[next - 1] !== batch) return true;
      next -= 2;
      return false;
    };
    return {
      clear: (area, colour, call) => shows(call) && sink.clear(area, colour, call),
      clearDepth: (area, depth, stencil) => sink.clearDepth?.(area, depth, stencil),
      draw: (drawn, texture, call) => shows(call) && sink.draw(drawn, texture, call),
    };
  }

  private search(list: DisplayList, tester: OcclusionTester): void {
    const commands: number[] = [];
    for (let at = this.start; at < list.length; at += list.ints[at + Header.length]) commands.push(at);
    let noted = 0;
    const reader = new CommandReader(list, {
      clear: (area) => tester.noteClear(noted++, area),
      draw: (batch, texture) => noted < mostInCommand && tester.noteDraw(noted++, batch, texture),
    });
    for (let left = mostBatches, at = commands.length - 1; at >= 0 && left > 0; left -= noted, at--) {
      noted = 0;
      reader.read(commands[at]);
      for (let batch = noted - 1; batch >= 0; batch--) if (!tester.shows(batch)) this.hidden.push(batch, commands[at]);
      if (!tester.isComplete) continue;
      this.start = commands[at];
      this.coversTarget = true;
      return;
    }
  }
}
