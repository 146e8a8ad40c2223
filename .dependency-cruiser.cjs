const runnerImports = ['game', 'media', 'vm', 'graphics', 'particles', 'physics', 'recording'];
const core = [...runnerImports, 'datafile', 'gml', 'project', 'glsl', 'raster', 'runner', 'builtins'];

/** Each folder under src/, with the folders it may import. docs/architecture.md explains the table. */
const layers = {
  game: [],
  media: ['game'],
  datafile: ['game', 'media'],
  gml: ['game'],
  project: ['game', 'media', 'gml'],
  recording: [],
  vm: ['game'],
  simd: [],
  glsl: ['simd'],
  graphics: ['game', 'media'],
  raster: ['graphics', 'media', 'glsl', 'simd'],
  particles: ['game', 'media', 'graphics'],
  physics: ['game'],
  runner: runnerImports,
  builtins: ['runner', ...runnerImports],
  playback: core,
  suite: ['playback'],
  recorder: ['playback', 'recording'],
  cli: ['playback', 'suite', 'recorder'],
};

module.exports = {
  forbidden: Object.entries(layers).map(([layer, allowed]) => ({
    name: `layer-${layer}`,
    severity: 'error',
    from: { path: `^src/${layer}/` },
    to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
  })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
