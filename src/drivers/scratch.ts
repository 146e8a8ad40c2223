import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { InputError } from '../game/errors.ts';
import { causeOf } from '../io/read-files.ts';
import { StreamReader } from './stream-reader.ts';

const keptErrorLength = 2000;

// It waits for the end of its input, which comes however gmrun or its thread ends, even by SIGKILL. Wine's processes
// leave their group, so where no namespace holds them, their own server ends them.
const guardScript = `
while read -r group; do groups="$groups -$group"; done
for group in $groups; do kill -s KILL -- "$group"; done
if [ -d "$1/prefix" ]; then TMPDIR="$1" WINEPREFIX="$1/prefix" wineserver -k; fi
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }`;

export interface Program {
  readonly input: Writable;
  readonly output: StreamReader;
  /** Resolves once it has ended, to how it did, with the last that it wrote to stderr. */
  ending(): Promise<{ readonly code: number | null; readonly words: string }>;
}

function exitOf(child: ChildProcess): Promise<{ code: number | null; how: string }> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ code: null, how: `could not be started: ${causeOf(error)}` }));
    child.on('exit', (code, signal) =>
      resolve({ code, how: signal ? `was ended by ${signal}` : `exited with the code ${code}` }),
    );
  });
}

/** A temporary folder and the programs that work in it, none of which outlives it or gmrun. */
export class Scratch {
  readonly folder: string;
  private readonly guard: ChildProcess;
  private readonly guardExit: Promise<unknown>;
  private readonly children: ChildProcess[] = [];
  private isClosed = false;

  constructor(parent: string = tmpdir()) {
    try {
      this.folder = mkdtempSync(join(parent, 'gmrun-runner-'));
    } catch (error) {
      throw new InputError(`no folder can be made in ${parent}: ${causeOf(error)}`);
    }
    const stdio: SpawnOptions['stdio'] = ['pipe', 'ignore', 'ignore'];
    this.guard = spawn('/bin/sh', ['-c', guardScript, 'gmrun-guard', this.folder], { detached: true, stdio });
    this.guard.stdin?.on('error', () => {});
    this.guardExit = exitOf(this.guard);
  }

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  /** Starts a program in a process group of its own. */
  start([file, ...args]: readonly string[], options: Pick<SpawnOptions, 'cwd' | 'env'> = {}): Program {
    if (this.isClosed) throw new Error('the scratch folder is closed');
    const child = spawn(file, args, { cwd: this.folder, ...options, detached: true });
    if (child.pid) this.guard.stdin?.write(`${child.pid}\n`);
    this.children.push(child);
    const exit = exitOf(child);
    const errors = tailOf(child.stderr);
    // One that has gone shows that by the end of its output.
    child.stdin.on('error', () => {});
    return {
      input: child.stdin,
      output: new StreamReader(child.stdout),
      async ending() {
        const { code, how } = await exit;
        const last = await errors();
        return { code, words: last ? `${how}. It last wrote:\n${last}` : how };
      },
    };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.guard.stdin?.end();
    await this.guardExit;
    for (const { stdio } of this.children) for (const stream of stdio) stream?.destroy();
  }
}

function tailOf(stream: Readable): () => Promise<string> {
  let text = '';
  stream.setEncoding('utf8').on('data', (more: string) => {
    text = (text + more).slice(-keptErrorLength);
  });
  const closed = new Promise((resolve) => stream.on('close', resolve));
  return async () => {
    // A child of the program may hold the stream open.
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 200).unref())]);
    return text.trim().split('\n').slice(-8).join('\n');
  };
}
