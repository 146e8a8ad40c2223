// Instances that are made or moved by a draw event: which passes of that frame draw them, and in what order.

const make = (version: readonly number[], x: number, depth: number) =>
  version[0] > 1
    ? `instance_create_depth(${x}, 0, ${depth}, obj_a);`
    : `with (instance_create(${x}, 0, ${x > 5 && depth < 0 ? 'obj_near' : 'obj_a'})) depth = ${depth};`;

/** The third instance does one of these on each frame. */
function acts(version: readonly number[]): Record<string, string> {
  return {
    nearer: make(version, 6, -5),
    joining: make(version, 6, -10) + make(version, 7, -10),
    level: make(version, 6, 0),
    deeper: make(version, 6, 10) + make(version, 7, 5),
    nearest: make(version, 6, -20) + make(version, 7, -15),
    raised: 'with (obj_a) if (x == 1) depth = -7;',
    lowered: 'with (obj_a) if (x == 5) depth = 7;',
    itself: 'depth = -30;',
    ...(version[0] > 1 && {
      'on-layer': 'instance_create_layer(6, 0, global.shelf, obj_a);',
      'on-new-layer': 'instance_create_layer(6, 0, layer_create(-3), obj_a);',
      'to-layer': 'with (obj_a) if (x == 1) layer = global.shelf;',
      'itself-to-layer': 'layer = global.shelf;',
    }),
  };
}

function game(version: readonly number[]) {
  const byFrame = Object.entries(acts(version)).map(
    ([label, act], at) => `if (global.age == ${at}) { global.label = "${label}"; ${act} }`,
  );
  return {
    objects: {
      obj_probe: {
        depth: 100,
        create: `global.age = -1; ${version[0] > 1 ? 'global.shelf = layer_create(-8);' : ''}`,
        step: `global.age++; global.log = ""; global.label = ""; with (obj_a) instance_destroy();
          ${[10, 0, 0, 0, -10].map((depth, at) => make(version, at + 1, depth)).join(' ')}`,
        drawGuiEnd: 'if (global.label != "") say(global.label + ":" + global.log);',
      },
      obj_a: {
        draw: `global.log += " " + string(x); if (x == 3 && global.label == "") { ${byFrame.join('\n')} }`,
        drawEnd: 'global.log += " end" + string(x);',
        drawGui: 'global.log += " gui" + string(x);',
      },
      obj_near: { parent: 'obj_a', depth: -5 },
    },
  };
}

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  frames: 12,
  game,
  knownDifferences: {
    '2.2.5 itself-to-layer': 'the runner follows it to its new layer, and skips the rest of the old',
  },
};
