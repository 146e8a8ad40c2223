// Sequence assets in a few words, for the probes beside this file.

const properties = {
  rotation: 8,
  blend_multiply: 10,
  position: 14,
  scale: 15,
  origin: 16,
  image_speed: 17,
  image_index: 18,
  frameSize: 20,
  characterSpacing: 21,
  lineSpacing: 22,
};

export const key = (frame: number, length: number, ...values: unknown[]) => ({
  frame,
  length,
  stretch: false,
  disabled: false,
  channels: values.map((value, channel) => ({ channel, value })),
});

export const track = (model: string, keys: object, ...tracks: object[]) => ({
  model: model.includes('_') ? `GM${model}` : `GM${model}Track`,
  name: model,
  property: 0,
  traits: 0,
  isCreationTrack: false,
  tracks,
  keys,
});

/** A track of one asset, from `frame` for `length` frames. */
export const asset = (model: string, index: number, [frame, length]: number[], ...tracks: object[]) =>
  track(model, { kind: 'index', keyframes: [key(frame, length, index)] }, ...tracks);

/** Each point is a frame and its values. */
export function parameter(name: keyof typeof properties, ...points: number[][]) {
  const kind = name === 'blend_multiply' ? 'colour' : 'real';
  const keyframes = points.map(([frame, ...values]) => key(frame, 1, ...values.map((value) => ({ value, curve: -1 }))));
  const made = track(kind === 'real' ? 'Real' : 'Colour', { kind, interpolation: 1, keyframes });
  return { ...made, name, property: properties[name] };
}

export const sequence = (name: string, length: number, tracks: object[], rest = {}) => ({
  name,
  playback: 'once',
  speed: 1,
  speedType: 'framesPerGameFrame',
  length,
  originX: 0,
  originY: 0,
  volume: 1,
  messages: [],
  tracks,
  events: [],
  moments: [],
  ...rest,
});
