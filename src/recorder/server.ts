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
import { type Answer, mostFrames, type Request } from './page/protocol.ts';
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

const requestSchema: z.ZodType<Request> = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('play'),
    frames: z.int().min(0).max(mostFrames),
    input: z.array(z.string().regex(/^(press|release|move|wheel|axis) /)).max(10_000),
  }),
  z.object({ action: z.literal('mark'), name: z.string() }),
  z.object({ action: z.literal('finish') }),
]);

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
  private readonly token = randomBytes(16).toString('hex');
  private readonly server = createServer((message, response) => {
    this.answer(message, response).catch((error) => {
      if (error instanceof InputError) send(response, 400, 'text/plain', error.message);
      else this.fail(error);
    });
  });
  /** Requests take turns, since `game_change` makes playing asynchronous. */
  private turn: Promise<unknown> = Promise.resolve();

  static async listen(take: Take, port: number): Promise<RecorderServer> {
    const recorder = new RecorderServer(take);
    try {
      await once(recorder.server.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      recorder.stop();
      throw new InputError(`port ${port} cannot be used: ${causeOf(error)}`);
    }
    return recorder;
  }

  private constructor(take: Take) {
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
    const { take } = this;
    if (request.action === 'play') {
      await take.play(
        request.frames,
        request.input.flatMap((line) => inputOf(line).events),
      );
    } else if (request.action === 'mark') take.mark(request.name || undefined);
    else response.once('close', this.stop);
    const { width, height, data } = take.picture();
    const answer: Answer = { ...take.status, width, height };
    send(response, 200, 'application/octet-stream', `${JSON.stringify(answer)}\n`, data);
  }
}
