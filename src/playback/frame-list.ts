import { InputError } from '../game/errors.ts';
import { lastPossibleFrame } from '../recording/recording.ts';
import type { FrameList } from './public.ts';

const longestList = 1_000_000;

/** In rising order, each once. */
export function expandFrames(list: FrameList = [], least = 1): number[] {
  const frames = new Set<number>();
  for (const part of [list].flat().flatMap((item) => String(item).split(','))) {
    const [, from, to = from, every = '1'] = /^(\d+)(?:-(\d+)(?::(\d+))?)?$/.exec(part.replaceAll(' ', '')) ?? [];
    const [first, last, stride] = [from, to, every].map(Number);
    if (!(first >= least && last >= first && last <= lastPossibleFrame && stride >= 1)) {
      throw new InputError(`"${part}" is not a frame or a range. The first frame is 1; write 60, 1-9 or 600-9000:600`);
    }
    if (frames.size + (last - first) / stride > longestList) {
      throw new InputError(`"${part}" makes a list of more than ${longestList} frames`);
    }
    for (let frame = first; frame <= last; frame += stride) frames.add(frame);
  }
  return [...frames].sort((a, b) => a - b);
}
