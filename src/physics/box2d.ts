import { createRequire } from 'node:module';
import type { Point } from '../game/point.ts';

export type Box2d = typeof import('@box2d/core');

/** Loaded when a room first has a world, as most games have none. */
export function loadBox2d(): Box2d {
  return createRequire(import.meta.url)('@box2d/core');
}

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;

export function rotated({ x, y }: Point, radians: number): Point {
  return { x: x * Math.cos(radians) - y * Math.sin(radians), y: x * Math.sin(radians) + y * Math.cos(radians) };
}
