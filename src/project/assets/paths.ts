import type { PathAsset } from '../../game/game-data.ts';
import { Fields } from '../fields.ts';
import type { Resource } from '../project.ts';

/** 1.4 writes a point as the text `x,y,speed`. */
export function pointFields(point: Fields): Fields {
  if (!point.has('#text')) return point;
  const [x, y, speed] = point.text('#text').split(',');
  return new Fields({ x, y, speed });
}

export function loadPath({ name, fields }: Resource): PathAsset {
  const points = fields.list('points').map(pointFields);
  return {
    name,
    smooth: fields.flag('kind'),
    closed: fields.flag('closed'),
    precision: fields.integer('precision', 4),
    points: points.map((point) => ({ x: point.float('x'), y: point.float('y'), speed: point.float('speed', 100) })),
  };
}
