import { GameFault } from '../../game/errors.ts';
import type { Matrix } from '../../graphics/matrix.ts';
import { array, float, parameter, real } from '../kit/parameters.ts';

export const triple = [real, real, real] as const;

export const matrix = parameter((value, run): Matrix => {
  const values = array.convert(value, run);
  if (values.length < 16) throw new GameFault(`a matrix has 16 values, and this array has ${values.length}`);
  return Array.from({ length: 16 }, (_, at) => float.convert(values[at], run));
});
