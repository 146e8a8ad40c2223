// Any program that speaks the protocol of docs/other-runners.md: JSON Lines on its stdin and stdout, in lock step.
import { rmSync } from 'node:fs';
import * as z from 'zod';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { readBytes, statOf } from '../io/read-files.ts';
import type { Job } from '../job/job.ts';
import { settingsOf } from '../playback/index.ts';
import { describeInput } from '../recording/controls.ts';
import type { InputEvent } from '../recording/input.ts';
import { type Context, type Driver, type Plan, type RunnerEvent, RunnerFailure, wantsPicture } from './driver.ts';
import { windowOf } from './png-window.ts';
import type { Program } from './scratch.ts';
import { stageSaves } from './stage.ts';

const protocol = 1;

const greeting = z.object({
  protocol: z.number(),
  name: z.string().min(1).max(100).optional(),
  input: z.array(z.string()).default([]),
  options: z.array(z.string()).default([]),
});

const reply = z.union([
  z.object({ print: z.string() }),
  z.object({ error: z.string() }),
  z.object({ end: z.int() }),
  z.object({ frame: z.int() }),
]);

/** The options that the protocol can carry, each in one plain form. */
function optionsOf(job: Job): Record<string, unknown> {
  const { seed, machine } = settingsOf(job, false);
  const { osType, windowSize, displaySize, language, gameArguments, environment } = machine;
  const env = Object.fromEntries(environment);
  return { seed, room: job.room, osType, windowSize, displaySize, language, gameArgs: gameArguments, env };
}

const kindOf = (event: InputEvent): string => (event.kind === 'key' && event.text !== undefined ? 'text' : event.kind);

class Conversation {
  name: string;
  private readonly program: Program;

  constructor(program: Program, name: string) {
    this.program = program;
    this.name = name;
  }

  send(message: object): void {
    this.program.input.write(`${JSON.stringify(message)}\n`);
  }

  async receive<Schema extends z.ZodType>(schema: Schema): Promise<z.infer<Schema>> {
    const line = await this.program.output.line();
    if (line === undefined) throw new RunnerFailure(`${this.name} ${(await this.program.ending()).words}`);
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw new RunnerFailure(`${this.name} broke the protocol with the line ${JSON.stringify(line.slice(0, 200))}`);
    }
  }

  /** All that it says of one frame. */
  async *frame(frame: number, file: string | undefined): AsyncGenerator<RunnerEvent, void> {
    let answer = await this.receive(reply);
    for (; 'print' in answer; answer = await this.receive(reply)) yield { kind: 'print', text: answer.print };
    if ('error' in answer) throw new RunnerFailure(answer.error);
    if ('end' in answer) return yield { kind: 'end', code: answer.end };
    if (answer.frame !== frame) throw new RunnerFailure(`${this.name} answered with frame ${answer.frame}`);
    yield { kind: 'frame', picture: file ? this.takePicture(file) : undefined };
  }

  private takePicture(file: string): (() => Bitmap) | undefined {
    if (!statOf(file)?.isFile()) return undefined;
    const png = readBytes(file);
    rmSync(file);
    return () => windowOf(png, this.name);
  }
}

export async function openCommand(path: string, { job, game, scratch }: Context): Promise<Driver> {
  // A script need not be executable, and gets the Node that gmrun has.
  const words = /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path];
  const conversation = new Conversation(scratch.start(words), path);
  const { name = path, ...abilities } = await conversation.receive(greeting);
  if (abilities.protocol !== protocol) {
    throw new InputError(`${path} speaks version ${abilities.protocol} of the protocol, and gmrun version ${protocol}`);
  }
  conversation.name = name;
  const taken = Object.entries(optionsOf(job)).filter(([option]) => abilities.options.includes(option));
  return {
    name,
    options: ['saveFolder', ...taken.map(([option]) => option)],
    refusal(events) {
      const refused = events.find((event) => !abilities.input.includes(kindOf(event)));
      return refused && (kindOf(refused) === 'text' ? '"type"' : `"${describeInput(refused)}"`);
    },
    async *play(plan: Plan) {
      const saveFolder = stageSaves(job, scratch.path('saves'));
      const options = Object.fromEntries(taken);
      conversation.send({ frame: 0, game: game.copyTo(scratch.path('game')), saveFolder, options });
      yield* conversation.frame(0, undefined);
      for (let frame = 1; frame <= plan.lastFrame; frame++) {
        const picture = wantsPicture(plan, frame) ? scratch.path('picture.png') : undefined;
        const input = (plan.input.get(frame) ?? []).map((event) => ({ ...event, words: describeInput(event) }));
        conversation.send({ frame, input, picture });
        yield* conversation.frame(frame, picture);
      }
    },
  };
}
