import type { Container } from '../container.ts';
import { firstVerdict, type Seen, type Verdict } from './signs.ts';

function judgeRooms(file: Container, judge: (room: number) => Verdict): Verdict {
  return firstVerdict(file.entries('ROOM'), (room) => (room === 0 ? undefined : judge(room)));
}

/** `judge` is given a layer's type, where its header ends and where it ends. Needs the layout of 2.3 or later. */
function judgeLayers(
  file: Container,
  seen: Seen,
  judge: (type: number, body: number, end: number) => Verdict,
): Verdict {
  return judgeRooms(file, (room) => {
    const field = room + (seen.get('uiLayers') ? 92 : 88);
    const layers = file.pointers(file.u32(field));
    return firstVerdict(layers, (at, index) =>
      judge(file.u32(at + 8), at + 36, layers[index + 1] ?? file.u32(field + 4)),
    );
  });
}

function afterEffect(file: Container, body: number): number {
  return body + 12 + file.u32(body + 8) * 12;
}

export function hasInstanceImages(file: Container): Verdict {
  return judgeRooms(file, (room) => {
    const [first, second = file.u32(room + 52)] = file.pointers(file.u32(room + 48));
    return first === undefined ? undefined : second - first >= 48;
  });
}

export function hasLayerEffects(file: Container, seen: Seen): Verdict {
  return judgeLayers(file, seen, (type, body, end) => {
    if (type === 1) return end - body > 40;
    if (type === 2) return end - body !== 4 + file.u32(body) * 4;
    return type === 3 ? file.u32(body) <= 1 : undefined;
  });
}

export function hasPackedTiles(file: Container, seen: Seen): Verdict {
  return judgeLayers(file, seen, (type, body, end) => {
    if (type !== 4) return undefined;
    const map = afterEffect(file, body);
    const cells = file.u32(map + 4) * file.u32(map + 8);
    // A run-length code never starts with 0, and a small packed map can be as long as a plain one.
    if (cells === 0) return undefined;
    if (end - map - 12 !== cells * 4) return true;
    return cells > 64 || file.bytes[map + 12] === 0 ? false : undefined;
  });
}

export function hasTextItems(file: Container, seen: Seen): Verdict {
  return judgeLayers(file, seen, (type, body) => {
    if (type !== 3) return undefined;
    const lists = afterEffect(file, body);
    return file.u32(lists) - lists >= 20;
  });
}
