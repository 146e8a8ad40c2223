import { asBuffer } from './bytes.ts';

/** The length in seconds of a WAV, Ogg Vorbis or MP3 sound; 0 for anything else. */
export function soundDuration(bytes: Uint8Array): number {
  const file = asBuffer(bytes);
  const magic = file.toString('latin1', 0, 4);
  const seconds = magic === 'RIFF' ? wavDuration(file) : magic === 'OggS' ? oggDuration(file) : mp3Duration(file);
  return Number.isFinite(seconds) ? Math.max(seconds, 0) : 0;
}

function wavDuration(file: Buffer): number {
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= file.length; ) {
    const id = file.toString('latin1', at, at + 4);
    const length = Math.min(file.readUInt32LE(at + 4), file.length - at - 8);
    if (id === 'data') return length / bytesPerSecond;
    if (id === 'fmt ' && length >= 16) {
      const isPcm = file.readUInt16LE(at + 8) === 1;
      bytesPerSecond = isPcm ? file.readUInt32LE(at + 12) * file.readUInt16LE(at + 20) : file.readUInt32LE(at + 16);
    }
    at += 8 + length + (length & 1);
  }
  return 0;
}

/** The last page that ends a packet says how many samples came before it. */
function oggDuration(file: Buffer): number {
  const header = file.indexOf('\x01vorbis', 0, 'latin1');
  if (header < 0 || header + 16 > file.length) return 0;
  for (let page = file.lastIndexOf('OggS\0'); page > 0; page = file.lastIndexOf('OggS\0', page - 1)) {
    const samples = page + 14 <= file.length ? Number(file.readBigInt64LE(page + 6)) : -1;
    if (samples >= 0) return samples / file.readUInt32LE(header + 12);
  }
  return 0;
}

const mpeg1Kilobits = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0];
const mpeg2Kilobits = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0];
const mpeg1Rates = [44100, 48000, 32000, 0];
/** By the header's version bits: MPEG 2.5, unused, 2 and 1. */
const rateFactors = [0.25, 0, 0.5, 1];

function mp3Frame(file: Buffer, at: number): { length: number; seconds: number; rate: number } | undefined {
  if (file[at] !== 0xff || (file[at + 1] & 0xe6) !== 0xe2) return undefined;
  const version = (file[at + 1] >> 3) & 3;
  const kilobits = (version === 3 ? mpeg1Kilobits : mpeg2Kilobits)[file[at + 2] >> 4];
  const rate = mpeg1Rates[(file[at + 2] >> 2) & 3] * rateFactors[version];
  if (kilobits === 0 || rate === 0) return undefined;
  const samples = version === 3 ? 1152 : 576;
  return {
    length: Math.floor((samples * kilobits * 125) / rate) + ((file[at + 2] >> 1) & 1),
    seconds: samples / rate,
    rate,
  };
}

/** The silence that the encoder added at both ends, which its summary frame records and decoders drop. */
function addedSamples(file: Buffer, summary: number): number {
  const encoder = summary + 120;
  if (encoder + 24 > file.length || !/^(LAME|Lav[cf])/.test(file.toString('latin1', encoder, encoder + 4))) return 0;
  const counts = file.readUIntBE(encoder + 21, 3);
  return (counts >> 12) + (counts & 0xfff);
}

function mp3Duration(file: Buffer): number {
  const tagged = file.toString('latin1', 0, 3) === 'ID3';
  let at = tagged ? 10 + ((file[6] << 21) | (file[7] << 14) | (file[8] << 7) | file[9]) : 0;
  let seconds = 0;
  let synchronised = false;
  while (at + 4 <= file.length) {
    const frame = mp3Frame(file, at);
    // Other data can look like one header, but hardly like two in a row.
    synchronised = frame !== undefined && (synchronised || mp3Frame(file, at + frame.length) !== undefined);
    if (frame && synchronised) {
      const summary = seconds === 0 ? file.toString('latin1', at, at + 40).search(/Xing|Info/) : -1;
      seconds += summary < 0 ? frame.seconds : -addedSamples(file, at + summary) / frame.rate;
      at += frame.length;
    } else at++;
  }
  return seconds;
}

/** Stands in for a sound of which only the length is known. */
export function silentWav(seconds: number): Uint8Array {
  const rate = 8000;
  const samples = Math.round(Math.min(Math.max(seconds, 0), 3600) * rate);
  const file = Buffer.alloc(44 + samples, 0x80);
  file.write('RIFF....WAVEfmt ', 'latin1');
  file.writeUInt32LE(36 + samples, 4);
  // The length of the format, mono PCM, samples and bytes a second, and one byte of 8 bits to a sample.
  for (const [index, word] of [16, 0x10001, rate, rate, 0x80001].entries()) file.writeUInt32LE(word, 16 + index * 4);
  file.write('data', 36, 'latin1');
  file.writeUInt32LE(samples, 40);
  return file;
}
