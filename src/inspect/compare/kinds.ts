export const stateKinds = [
  'random',
  'globals',
  'instances',
  'statics',
  'structures',
  'buffers',
  'room',
  'files',
] as const;
export type StateKind = (typeof stateKinds)[number];

export const differenceKinds = ['picture', 'output', 'state', ...stateKinds] as const;

export type DifferenceKind = (typeof differenceKinds)[number];
