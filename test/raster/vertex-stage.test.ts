import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { Topology, Vertex } from '../../src/graphics/backend.ts';
import { identity } from '../../src/graphics/matrix.ts';
import { Transform } from '../../src/graphics/transform.ts';
import { fourVertices, projectPrimitive, ScreenVertex, settle } from '../../src/raster/vertex-stage.ts';

const coordinate = fc.integer({ min: -9000, max: 9000 }).map((value) => value / 7);
const rarely = fc.oneof({ arbitrary: fc.constant(0), weight: 12 }, { arbitrary: coordinate, weight: 1 });
const several = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });

test('each corner of a quad lands where it would alone', () => {
  const agrees = ([left, top, right, bottom], nudges, skews, [x, y], angle) => {
    const transform = Transform.over({ width: 320, height: 200 })
      .withView(areaAt(x, y, 333, 177), angle)
      .withWorld(identity.map((value, at) => value + skews[at] / 4096));
    const corners = [left, top, 0, right, top, 0, right, bottom, 0, left, bottom, 0].map((at, i) => at + nudges[i]);
    const floats = new Float32Array(4 * Vertex.size);
    const alone = [0, 1, 2, 3].map((index) => {
      const [at, vertex] = [index * Vertex.size, new ScreenVertex()];
      [floats[at + Vertex.x], floats[at + Vertex.y], floats[at + Vertex.z]] = corners.slice(index * 3);
      transform.project(floats[at + Vertex.x], floats[at + Vertex.y], floats[at + Vertex.z], vertex);
      settle(vertex);
      return Object.assign(vertex, { u: 0, v: 0 });
    });
    const together = fourVertices();
    projectPrimitive({ floats, ints: new Int32Array(floats.buffer), transform, topology: Topology.quads }, 0, together);
    expect(together).toEqual(alone);
  };
  const inputs = [several(coordinate, 4), several(rarely, 12), several(rarely, 16), several(coordinate, 2), rarely];
  fc.assert(fc.property(...inputs, agrees), { seed: 1, numRuns: 1000 });
});
