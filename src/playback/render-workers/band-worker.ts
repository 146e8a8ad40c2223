import { workerData } from 'node:worker_threads';
import { compileShader } from '../../glsl/index.ts';
import { BandPainter } from '../../graphics/serialized/bands.ts';
import { ExactBackend } from '../../raster/exact/backend.ts';

new BandPainter(new ExactBackend(true, compileShader)).paintShare(workerData, Infinity);
