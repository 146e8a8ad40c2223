import type { RoomAsset, RoomInstance, RoomLayer, RoomView } from '../../game/rooms.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { always, approximate, type Builtin } from '../kit/declare.ts';
import { bool, int, optional } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';

function viewInfo(run: Runner, view: RoomView): Value {
  const { visible, x, y, width, height, portX, portY, portWidth, portHeight } = view;
  return structOf(run, {
    visible,
    xview: x,
    yview: y,
    wview: width,
    hview: height,
    xport: portX,
    yport: portY,
    wport: portWidth,
    hport: portHeight,
    hborder: view.borderX,
    vborder: view.borderY,
    hspeed: view.speedX,
    vspeed: view.speedY,
    object: run.vm.handle('object', view.target),
  });
}

function instanceInfo(
  run: Runner,
  { id, object, x, y, scaleX, scaleY, angle, colour, alpha, imageIndex, imageSpeed }: RoomInstance,
): Value {
  return structOf(run, {
    id: run.vm.handle('instance', id),
    object_index: run.objects.get(object)?.asset.name,
    x,
    y,
    xscale: scaleX,
    yscale: scaleY,
    angle,
    image_index: imageIndex,
    image_speed: imageSpeed,
    colour: colour | (Math.round(alpha * 255) << 24),
  });
}

function layerInfo(run: Runner, { id, name, visible, depth, x, y, speedX, speedY }: RoomLayer): Value {
  return structOf(run, { id, name, visible, depth, xoffset: x, yoffset: y, hspeed: speedX, vspeed: speedY });
}

function settingsOf({ width, height, persistent, physics, ...room }: RoomAsset): Record<string, Value> {
  return {
    width,
    height,
    persistent,
    enableViews: room.viewsEnabled,
    clearViewportBackground: room.clearViewBackground,
    physicsWorld: physics !== undefined,
    physicsGravityX: physics?.gravityX ?? 0,
    physicsGravityY: physics?.gravityY ?? 10,
    physicsPixToMeters: physics?.metresPerPixel ?? 0.1,
  };
}

const wanted = optional(bool, true);

export const roomInfoBuiltins: readonly Builtin[] = [
  approximate.slow(
    'room-info',
    'room_get_info',
    [int, wanted, wanted, wanted],
    (run, index, hasViews, hasInstances, hasLayers) => {
      const room = run.rooms.assets.require(index);
      run.vm.spend(20 * (room.instances.length + room.layers.length));
      return structOf(run, {
        ...settingsOf(room),
        ...(hasViews && { views: room.views.map((view) => viewInfo(run, view)) }),
        ...(hasInstances && { instances: room.instances.map((instance) => instanceInfo(run, instance)) }),
        ...(hasLayers && { layers: room.layers.map((layer) => layerInfo(run, layer)) }),
      });
    },
    always,
  ),
];
