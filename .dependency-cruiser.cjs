const runnerImports = ['game', 'media', 'vm', 'graphics', 'particles', 'physics', 'recording'];
const core = [...runnerImports, 'io', 'datafile', 'gml', 'project', 'glsl', 'raster', 'runner', 'builtins'];
const jobImports = ['game', 'media', 'io', 'recording', 'playback', 'inspect'];

/** Each folder under src/, with the folders it may import. docs/architecture.md explains the table. */
const layers = {
  game: [],
  media: ['game'],
  io: ['game', 'media'],
  datafile: ['game', 'media'],
  gml: ['game'],
  project: ['game', 'media', 'gml'],
  recording: [],
  vm: ['game'],
  simd: [],
  glsl: ['simd'],
  graphics: ['game', 'media'],
  raster: ['game', 'graphics', 'media', 'glsl', 'simd'],
  particles: ['game', 'media', 'graphics'],
  physics: ['game'],
  runner: runnerImports,
  builtins: ['runner', ...runnerImports],
  playback: core,
  inspect: [...core, 'playback'],
  job: [...jobImports, 'graphics'],
  drivers: [...jobImports, 'graphics', 'job'],
  suite: [...jobImports, 'job', 'drivers'],
  recorder: [...jobImports, 'job'],
  api: [...jobImports, 'job'],
  explore: [...jobImports, 'vm', 'runner', 'job'],
  cli: [...jobImports, 'job', 'explore', 'drivers', 'suite', 'recorder'],
};

const layerRules = Object.entries(layers).map(([layer, allowed]) => ({
  name: `layer-${layer}`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
}));

const playbackRule = {
  name: 'playback-through-its-index',
  severity: 'error',
  from: { path: '^src/\\w+/', pathNot: '^src/playback/' },
  to: { path: '^src/playback/', pathNot: '^src/playback/(index|public).ts' },
};

module.exports = {
  forbidden: [...layerRules, playbackRule],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
