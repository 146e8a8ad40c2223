import { GameFault } from '../../game/errors.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { leadingNumber } from '../../vm/convert.ts';
import { formatFixed, formatGeneral } from '../../vm/number-text.ts';
import type { Value } from '../../vm/values.ts';
import { BufferKind, GmBuffer } from '../buffers/buffer.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { demand, int, parameter, real, text } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';
import { fromUtf8, toUtf8 } from '../strings/characters.ts';
import { readText } from './files.ts';

class TextReader {
  readonly source: string;
  at = 0;
  /** An empty file on disk is not at its end until a read has found that out. */
  isUntried = false;

  constructor(source: string) {
    this.source = source;
  }

  get isAtEnd(): boolean {
    return this.at >= this.source.length && !this.isUntried;
  }

  /** Consumes what a sticky pattern matches here. */
  take(pattern: RegExp): string {
    this.isUntried = false;
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.source)?.[0] ?? '';
    this.at += taken.length;
    return taken;
  }
}

interface Writer {
  readonly path: string;
  readonly content: GmBuffer;
  /** False for a binary file opened only to read. */
  readonly saves: boolean;
}

class OpenFiles {
  readonly texts = new Pool<TextReader | Writer>('text file', 1);
  readonly binaries = new Pool<Writer>('binary file', 1);
}

const filesOf = (run: Runner): OpenFiles => run.service(OpenFiles);

function textFile<File>(
  isRight: (file: TextReader | Writer) => boolean,
  purpose: string,
): ReturnType<typeof parameter<File>> {
  return parameter((value, run) => {
    const file = filesOf(run).texts.get(int.convert(value, run));
    if (!file || !isRight(file)) throw new GameFault(`the file is not open for ${purpose}`);
    return file as File;
  });
}

const reader = textFile<TextReader>((file) => file instanceof TextReader, 'reading');
const writer = textFile<Writer>((file) => !(file instanceof TextReader), 'writing');
const binary = pooled((run) => filesOf(run).binaries);

/** Opens a file, with what it held if `keeps`. Nothing is written until it is closed. */
function open(run: Runner, path: string, keeps: boolean, saves: boolean = true): Writer | undefined {
  const bytes = (keeps && run.files.read(path)) || new Uint8Array(0);
  const content = new GmBuffer(run, 0, BufferKind.grow, 1);
  content.put(0, bytes);
  const opens = saves ? run.files.mayWrite(path) : run.files.kind(path) === 'file';
  return opens ? { path, content, saves } : undefined;
}

function put({ content }: Writer, at: number, bytes: Uint8Array): void {
  content.reach(at + bytes.length);
  content.put(at, bytes);
}

const append = (file: Writer, written: string): void => put(file, file.content.usedSize, toUtf8(written));

const mostOpenFiles = 32;

/** A file may be closed twice. */
function close(run: Runner, files: Pool<TextReader | Writer>, id: number): Value {
  if (id < 0) throw new GameFault('the file is not open');
  demand(run, id < Math.max(mostOpenFiles, files.length), 'the file is not open');
  const file = files.remove(id);
  const saves = file !== undefined && !(file instanceof TextReader) && file.saves;
  const isSaved = saves && run.files.write(file.path, file.content.slice(0, file.content.usedSize));
  return run.quirks.closingFilesGivesResult ? isSaved : undefined;
}

function addText(run: Runner, file: TextReader | Writer | undefined): number {
  return file ? filesOf(run).texts.add(file) : -1;
}

/** C's EOF, taken for a character. */
const endOfFile = fromUtf8(Uint8Array.of(255));

const BinaryMode = { read: 0, write: 1 } as const;

export const openFileBuiltins: readonly Builtin[] = [
  builtin.slow('file_text_open_read', [text], (run, path) => {
    const source = readText(run, path);
    return addText(
      run,
      source === undefined
        ? undefined
        : Object.assign(new TextReader(source), { isUntried: source === '' && run.quirks.emptyFilesHaveALine }),
    );
  }),
  builtin.slow('file_text_open_from_string', [text], (run, source) => addText(run, new TextReader(source))),
  builtin.slow('file_text_open_write', [text], (run, path) => addText(run, open(run, path, false))),
  builtin.slow('file_text_open_append', [text], (run, path) => addText(run, open(run, path, true))),
  builtin('file_text_close', [int], (run, id) => close(run, filesOf(run).texts, id)),
  builtin('file_text_eof', [reader], (_, file) => file.isAtEnd),
  builtin('file_text_eoln', [reader], (_, file) => !file.isUntried && '\r\n'.includes(file.source.charAt(file.at))),
  builtin('file_text_read_string', [reader], (_, file) => file.take(/[^\r\n]*/y)),
  builtin('file_text_readln', [reader], (_, file) => (file.isAtEnd ? endOfFile : file.take(/[^\n]*\n?/y))),
  builtin(
    'file_text_read_real',
    [reader],
    (_, file) => leadingNumber(file.take(/\s*[+-]?[\d.]*([eE][+-]?\d+)?/y)) ?? 0,
  ),
  builtin('file_text_write_string', [writer, text], (_, file, written) =>
    append(file, written.replace(/\r?\n/g, '\r\n')),
  ),
  builtin('file_text_write_real', [writer, real], (_, file, value) =>
    append(file, `${Number.isFinite(value) ? formatGeneral(value, 6) : formatFixed(value, 0, true)} `),
  ),
  builtin('file_text_writeln', [writer], (_, file) => append(file, '\r\n')),

  builtin.slow('file_bin_open', [text, int], (run, path, mode) => {
    const file = open(run, path, mode !== BinaryMode.write, mode !== BinaryMode.read);
    return file ? filesOf(run).binaries.add(file) : -1;
  }),
  builtin('file_bin_close', [int], (run, id) => {
    filesOf(run).binaries.require(id);
    return close(run, filesOf(run).binaries, id);
  }),
  builtin('file_bin_rewrite', [binary], (_, { content }) => {
    content.resize(0);
    content.position = 0;
  }),
  builtin('file_bin_size', [binary], (_, { content }) => content.usedSize),
  builtin('file_bin_position', [binary], (_, { content }) => content.position),
  builtin('file_bin_seek', [binary, int], (_, { content }, position) => {
    content.position = Math.max(0, position);
  }),
  builtin('file_bin_read_byte', [binary], (_, { content }) => {
    if (content.position >= content.usedSize) throw new GameFault('the file has no more bytes');
    return content.bytes[content.position++];
  }),
  builtin('file_bin_write_byte', [binary, int], (_, file, byte) => {
    if (file.saves) put(file, file.content.position++, Uint8Array.of(byte));
  }),
];
