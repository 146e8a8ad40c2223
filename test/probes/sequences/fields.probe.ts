import { checks } from '../support/checks.ts';
import { asset, parameter, sequence } from './tracks.ts';

const tracks = [asset('Graphic', 0, [0, 9], parameter('position', [0, 1, 2]))];
const given = '[1, "2", 1.6, 2, 0, 19, -0.3, -4, 0.1]';
const fields = {
  it: 'headPosition headDirection speedScale volume paused finished',
  seq: 'name loopmode playbackSpeed playbackSpeedType length volume xorigin',
  top: 'name enabled visible traits',
  inner: 'interpolation',
  frame: 'frame length stretch disabled',
};
const lines = Object.entries(fields).flatMap(([owner, names]) =>
  names.split(' ').map(
    (name) => `${owner}_${name}.1: var got = []; \
      for (var i = 0; i < 9; i++) try { ${owner}.${name} = given[i]; array_push(got, ${owner}.${name}); } catch (e) { array_push(got, "error"); } => got`,
  ),
);
const create = `var given = ${given}, element = layer_sequence_create(layer_create(0), 0, 0, seq_a);
  var it = layer_sequence_get_instance(element), seq = it.sequence, top = seq.tracks[0], inner = top.tracks[0], frame = top.keyframes[0];
  ${checks([...lines, 'sequence.1: it.sequence = seq_b; => layer_sequence_get_sequence(element).name'])}`;

export default {
  runners: ['2022.11', '2024.14.1'],
  onlyLabelled: true,
  game: {
    sprites: { spr: {} },
    objects: { obj_probe: { create } },
    data: { sequences: [sequence('seq_a', 9, tracks), sequence('seq_b', 4, tracks)] },
  },
};
