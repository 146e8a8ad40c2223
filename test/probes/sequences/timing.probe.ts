import { asset, key, parameter, sequence } from './tracks.ts';

const events = ['create', 'destroy', 'clean_up', 'step', 'step_begin', 'step_end', 'async', 'message'];
const moving = parameter('position', [0, 0, 0], [4, 40, 8]);
const sequences = [
  sequence('seq_busy', 5, [asset('Instance', 1, [2, 2], moving), asset('Graphic', 0, [0, 5], moving)], {
    events: events.map((name, event) => ({ event, functionName: `gml_Script_on_${name}` })),
    moments: [0, 2, 4].map((frame) => key(frame, 0, ['gml_Script_on_moment'])),
    messages: [0, 3].map((frame) => key(frame, 0, [`at ${frame}`])),
  }),
  ...['once', 'loop', 'pingPong'].map((playback) =>
    sequence(`seq_${playback}`, 3, [asset('Graphic', 0, [0, 3], moving)], { playback }),
  ),
];
const scripts = {
  scr_events: `${[...events, 'moment'].map((name) => `function on_${name}() { note("${name} " + show(headPosition)); }`).join('\n')}
    function note(text) { global.log += text + "; "; }
    function state(element) {
      var it = layer_sequence_get_instance(element), tracks = it.activeTracks, last = array_length(tracks) - 1;
      return show([it.headPosition, it.headDirection, it.finished + 0, last + 1, last < 0 ? -1 : tracks[last].posx]);
    }`,
};
const look = (event) => `if (busy >= 0) note("${event} " + state(busy) + " " + show(instance_number(obj_actor)));`;
const obj_probe = {
  create: `global.log = ""; n = 0; on = layer_create(10); busy = -1; heads = [];
    for (var i = 1; i < 4; i++) for (var j = 0; j < 3; j++) {
      var made = layer_sequence_create(on, 0, 0, i);
      if (j == 1) layer_sequence_speedscale(made, 0.75);
      if (j == 2) { layer_sequence_headpos(made, 2); layer_sequence_headdir(made, -1); }
      array_push(heads, made);
    }`,
  beginStep: look('B'),
  step: `if (++n == 2) busy = layer_sequence_create(on, 100, 0, seq_busy);
    if (n == 10) layer_sequence_play(busy);
    if (n == 12) layer_sequence_pause(busy);
    if (n == 14) { layer_sequence_destroy(busy); busy = -1; }
    ${look('S')}`,
  endStep: look('E'),
  other76: 'note("heard " + event_data[? "message"]);',
  draw: `${look('D')} say("busy." + string(n) + ": " + global.log); global.log = "";
    var text = ""; for (var i = 0; i < 9; i++) text += state(heads[i]);
    if (n < 10) say("heads." + string(n) + ": " + text);`,
};
const actor = (event) => `note("actor ${event} " + show([x, in_sequence + 0]));`;
const obj_actor = Object.fromEntries(['create', 'step', 'draw', 'destroy', 'cleanUp'].map((it) => [it, actor(it)]));

export default {
  runners: ['2022.9', '2024.14.1'],
  frames: 15,
  knownDifferences: { '2024.14.1 busy.14': 'a destroyed sequence is cleaned up after the Step events, not at once' },
  game: { scripts, sprites: { spr: {} }, objects: { obj_probe, obj_actor }, data: { sequences } },
};
