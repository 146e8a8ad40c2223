import { parentPort } from 'node:worker_threads';
import { compileShader } from '../../glsl/index.ts';
import { BandPainter, type BandPlan } from '../../graphics/serialized/bands.ts';
import { ExactBackend } from '../../raster/exact/backend.ts';

const painter = new BandPainter(new ExactBackend(true, compileShader));
parentPort?.on('message', (plan: BandPlan) => painter.paintShare(plan));
