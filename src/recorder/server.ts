import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as z from 'zod';
import { InputError } from '../game/errors.ts';
import { packageFile } from '../io/package-files.ts';
import { causeOf, readBytes } from '../io/read-files.ts';
import { parseJson } from '../media/json.ts';
import { inputOf } from '../playback/index.ts';
import { type Action, type Answer, mostFrames, otherPageStatus, type Request } from './page/protocol.ts';
import type { Take } from './take.ts';

const longestRequest = 2 ** 20;
const savePeriod = 1000;

const pages: ReadonlyMap<string, readonly [file: string, type: string]> = new Map([
  ['', ['recorder.html', 'text/html']],
  ['recorder.js', ['recorder.js', 'text/javascript']],
  ['recorder.css', ['recorder.css', 'text/css']],
]);

const headers = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'self'; img-src data:; frame-ancestors 'none'",
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const actionSchema: z.ZodType<Action> = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('play'),
    frames: z.int().min(0).max(mostFrames),
    input: z.array(z.string().regex(/^(press|release|move|wheel|axis) /)).max(10_000),
  }),
  z.object({ action: z.literal(['mark', 'remove']), name: z.string() }),
  z.object({ action: z.literal('rewind'), frame: z.int() }),
  z.object({ action: z.literal('answer'), text: z.string() }),
  z.object({ action: z.literal(['join', 'finish']) }),
]);
const requestSchema: z.ZodType<Request> = z.intersection(actionSchema, z.object({ page: z.string().optional() }));

/** Saves all that a take has made, and says what became of it. After an `InputError` it may be called again. */
export type Conclude = () => Promise<string>;

function send(response: ServerResponse, code: number, type: string, ...parts: (string | Uint8Array)[]): void {
  const length = parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  response.writeHead(code, { ...headers, 'Content-Type': `${type}; charset=utf-8`, 'Content-Length': length });
  for (const part of parts) response.write(part);
  response.end();
}

async function readRequest(message: IncomingMessage): Promise<Request> {
  let text = '';
  try {
    for await (const chunk of message.setEncoding('utf8')) if (text.length <= longestRequest) text += chunk;
  } catch {
    throw new InputError('The request was cut off.');
  }
  const parsed = requestSchema.safeParse(parseJson(text, 'The request'));
  if (!parsed.success) throw new InputError('The request is not one that the page makes.');
  return parsed.data;
}

/** Serves the page of one take on the loopback address, to whoever has the token in `address`. */
export class RecorderServer {
  /** Settles when the player has finished, or `stop` is called. */
  readonly finished: Promise<void>;
  stop: () => void = () => {};
  private fail: (error: unknown) => void = () => {};
  private readonly take: Take;
  private readonly conclude: Conclude;
  /** The page that has the controls. */
  private page: string | undefined = undefined;
  private outcome: string | undefined = undefined;
  private readonly token = randomBytes(16).toString('hex');
  private readonly server = createServer((message, response) => {
    this.answer(message, response).catch((error) => {
      if (error instanceof InputError) send(response, 400, 'text/plain', error.message);
      else this.fail(error);
    });
  });
  /** Requests take turns, since `game_change` makes playing asynchronous. */
  private turn: Promise<unknown> = Promise.resolve();

  static async listen(take: Take, port: number, conclude: Conclude): Promise<RecorderServer> {
    const recorder = new RecorderServer(take, conclude);
    try {
      await once(recorder.server.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      recorder.stop();
      throw new InputError(`port ${port} cannot be used: ${causeOf(error)}`);
    }
    return recorder;
  }

  private constructor(take: Take, conclude: Conclude) {
    this.conclude = conclude;
    this.take = take;
    const saving = setInterval(() => {
      this.inTurn(() => take.save()).catch(this.fail);
    }, savePeriod);
    this.finished = new Promise<void>((resolve, reject) => {
      this.stop = resolve;
      this.fail = reject;
    }).finally(() => {
      clearInterval(saving);
      this.server.close().closeAllConnections();
    });
  }

  get address(): string {
    return `http://127.0.0.1:${this.port}/${this.token}/`;
  }

  /** Concludes the take after the requests that have come, unless the page has. Nothing that a rewind passed is dropped. */
  finish(): Promise<unknown> {
    return this.inTurn(async () => {
      if (this.outcome !== undefined || this.take.isBlank) return;
      this.take.save();
      const { frame, lastFrame } = this.take.status;
      if (frame < lastFrame) await this.take.rewind(lastFrame);
      this.outcome = await this.conclude();
    });
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private inTurn(action: () => unknown): Promise<unknown> {
    const done = this.turn.then(action);
    this.turn = done.catch(() => {});
    return done;
  }

  /** Another site can reach the port through the player's browser, but not with our host, our origin and the token. */
  private admits({ headers: { host, origin } }: IncomingMessage, token: string): boolean {
    const isOurHost = host === `127.0.0.1:${this.port}` || host === `localhost:${this.port}`;
    const [given, wanted] = [Buffer.from(token), Buffer.from(this.token)];
    const hasToken = given.length === wanted.length && timingSafeEqual(given, wanted);
    return isOurHost && hasToken && (origin === undefined || origin === `http://${host}`);
  }

  private async answer(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, token = '', name] = (message.url ?? '').split('/');
    const page = pages.get(name);
    if (!this.admits(message, token)) send(response, 403, 'text/plain', 'Open the address that gmrun printed.');
    else if (message.method === 'GET' && page) {
      send(response, 200, page[1], readBytes(packageFile(`dist/pages/${page[0]}`)));
    } else if (message.method === 'POST' && name === 'game') {
      const request = await readRequest(message);
      await this.inTurn(() => this.carryOut(request, response));
    } else send(response, 404, 'text/plain', 'There is no such page.');
  }

  private async carryOut(request: Request, response: ServerResponse): Promise<void> {
    if (this.outcome !== undefined) throw new InputError(this.outcome);
    if (request.action === 'join') this.page = request.page;
    if (request.page !== this.page)
      return send(response, otherPageStatus, 'text/plain', 'Another tab has the controls.');
    await this.act(request);
    if (this.outcome !== undefined) response.once('close', this.stop);
    const { width, height, data } = this.take.picture();
    const answer: Answer = { ...this.take.status, width, height, outcome: this.outcome };
    send(response, 200, 'application/octet-stream', `${JSON.stringify(answer)}\n`, data);
  }

  private async act(request: Action): Promise<void> {
    const { take } = this;
    switch (request.action) {
      case 'join':
        return take.letGo();
      case 'play':
        return take.play(
          request.frames,
          request.input.flatMap((line) => inputOf(line).events),
        );
      case 'mark':
        return take.mark(request.name || undefined);
      case 'remove':
        return take.remove(request.name);
      case 'rewind':
        return take.rewind(request.frame);
      case 'answer':
        return take.answer(request.text);
      case 'finish':
        this.outcome = await this.conclude();
    }
  }
}
