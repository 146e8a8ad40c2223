import { cruise } from 'dependency-cruiser';
import { expect, it } from 'vitest';

const { output } = await cruise(['src'], { includeOnly: '^src/', tsPreCompilationDeps: true });

/** The largest set of files that all reach each other through their imports. */
function largestCircle(folder, withTypes) {
  const counts = (it) => it.resolved.startsWith(folder) && (withTypes || !it.dependencyTypes.includes('type-only'));
  const modules = output.modules.filter(({ source }) => source.startsWith(folder));
  const imports = new Map(
    modules.map((it) => [it.source, it.dependencies.filter(counts).map(({ resolved }) => resolved)]),
  );
  expect(imports.size).toBeGreaterThan(5);
  const reach = (file) => {
    const reached = new Set([file]);
    for (const next of reached) for (const imported of imports.get(next)) reached.add(imported);
    return reached;
  };
  const reaches = new Map([...imports.keys()].map((file) => [file, reach(file)]));
  const circles = [...reaches].map(([file, reached]) => [...reached].filter((it) => reaches.get(it).has(file)));
  return circles.sort((a, b) => b.length - a.length)[0];
}

it.each([
  ['src', 'code', false],
  ['src/graphics', 'code and types', true],
])('%s has no circle of more than five files, counting imports of %s', (folder, _, withTypes) => {
  const circle = largestCircle(folder, withTypes);
  expect(circle.length, String(circle)).toBeLessThanOrEqual(5);
});
