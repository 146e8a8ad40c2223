import { parentPort, workerData } from 'node:worker_threads';
import { NoticeLog } from '../../game/notices.ts';
import { compileShader } from '../../glsl/index.ts';
import { makeOpaque } from '../../graphics/bitmap.ts';
import type { Parcel } from '../../graphics/parcels/parcel.ts';
import { Unpacker } from '../../graphics/parcels/unpacker.ts';
import { encodePng } from '../../media/png.ts';
import { ExactBackend } from '../../raster/exact/backend.ts';
import { causeOf } from '../game-error.ts';
import { sha256Of } from '../picture-hash.ts';
import { Watchdog } from '../watchdog.ts';
import type { Answer, Order } from './messages.ts';

const watchdog = new Watchdog(workerData);
let notices = new NoticeLog();
const unpacker = new Unpacker(watchdog.guarding(new ExactBackend(true, compileShader)), (...notice) =>
  notices.report(...notice),
);

/** The size of each texture held. They are copies, which the game's thread has already counted or excluded. */
const copies = new Map<number, number>();

function excludeCopies({ pixels }: Parcel): void {
  for (const { id, data, planes } of pixels) {
    const bytes = data.length + (planes?.colour?.byteLength ?? 0);
    copies.set(id, bytes);
    watchdog.excludeFromBudget(bytes);
  }
}

function forgetCopies({ spent }: Parcel): void {
  for (const id of spent) {
    watchdog.excludeFromBudget(-(copies.get(id) ?? 0));
    copies.delete(id);
  }
}

function fulfil({ parcel, isOpaque }: Order): Answer {
  notices = new NoticeLog();
  excludeCopies(parcel);
  try {
    watchdog.watch(0);
    return unpacker.paint(parcel, (painted) => {
      // Pixels that were sent may be asked for again.
      const picture = parcel.drawings.length > 0 ? painted : { ...painted, data: painted.data.slice() };
      if (isOpaque) makeOpaque(picture);
      return { png: encodePng(picture), sha256: sha256Of(picture), notices: notices.all };
    });
  } catch (error) {
    const fault = causeOf(error);
    return fault === undefined ? { bug: String((error as Error).stack) } : { fault };
  } finally {
    forgetCopies(parcel);
  }
}

// The first look measures what the thread holds before any game.
watchdog.watch(0);
parentPort?.on('message', (order: Order) => parentPort?.postMessage(fulfil(order)));
