import { parentPort, workerData } from 'node:worker_threads';
import { NoticeLog } from '../../game/notices.ts';
import { compileShader } from '../../glsl/index.ts';
import { makeOpaque } from '../../graphics/bitmap.ts';
import { FramePainter } from '../../graphics/serialized/frame-painter.ts';
import { encodePng } from '../../media/png.ts';
import { ExactBackend } from '../../raster/exact/backend.ts';
import { causeOf } from '../game-error.ts';
import { sha256Of } from '../picture-hash.ts';
import { Watchdog } from '../watchdog.ts';
import type { Answer, Order } from './messages.ts';

const watchdog = new Watchdog(workerData);
let notices = new NoticeLog();
const framePainter = new FramePainter(watchdog.guarding(new ExactBackend(true, compileShader)), (...notice) =>
  notices.report(...notice),
);

function fulfil({ serialized, isOpaque }: Order): Answer {
  notices = new NoticeLog();
  try {
    watchdog.watch(0);
    return framePainter.paint(serialized, (painted) => {
      // Pixels that were sent may be asked for again.
      const picture = serialized.versions.length > 0 ? painted : { ...painted, data: new Uint8Array(painted.data) };
      if (isOpaque) makeOpaque(picture);
      return { png: encodePng(picture), sha256: sha256Of(picture), notices: notices.all };
    });
  } catch (error) {
    const fault = causeOf(error);
    return fault === undefined ? { bug: String((error as Error).stack) } : { fault };
  }
}

// The first look measures what the thread holds before any game.
watchdog.watch(0);
parentPort?.on('message', (order: Order) => parentPort?.postMessage(fulfil(order)));
