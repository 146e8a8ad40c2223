import { createHash } from 'node:crypto';
import type { Bitmap } from '../game/images.ts';

export function sha256Of({ data }: Bitmap): string {
  return createHash('sha256').update(data).digest('hex');
}
