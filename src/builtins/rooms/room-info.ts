import type { RoomAsset, RoomInstance, RoomView } from '../../game/rooms.ts';
import type { Runner } from '../../runner/runner.ts';
import { Method, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin } from '../kit/declare.ts';
import { bool, int, optional } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';
import { liveLayerInfo, storedLayerInfo } from './layer-info.ts';

function viewInfo(run: Runner, view: RoomView): Value {
  const { visible, x, y, width, height, portX, portY, portWidth, portHeight } = view;
  return structOf(run, {
    visible,
    cameraID: -1,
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

/** What `script_execute` takes. */
function codeOf(run: Runner, code: number): Value {
  return code < 0 ? -1 : new Method(run.vm.functions.ofCode(code), undefined);
}

function instanceInfo(run: Runner, placed: RoomInstance): Value {
  const { id, object, x, y, scaleX, scaleY, angle, colour, alpha, imageIndex, imageSpeed } = placed;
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
    creation_code: codeOf(run, placed.creationCode),
    pre_creation_code: codeOf(run, placed.preCreateCode),
  });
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
    [int, wanted, wanted, wanted, wanted, wanted, optional(bool, false)],
    (run, index, hasViews, hasInstances, hasLayers, elements, tiles, asksForLive) => {
      const room = run.rooms.assets.require(index);
      run.vm.spend(20 * (room.instances.length + room.layers.length));
      const listOf = (items: Value[]): Value => (items.length > 0 ? run.vm.arrays.own(items) : 0);
      const isLive = asksForLive && run.quirks.roomInfoMayBeLive && (index === run.room.index || room.persistent);
      const layers = (): Value[] =>
        isLive
          ? (index === run.room.index ? run.room : run.rooms.stateOf(index)).layers.list
              .filter(({ managed }) => !managed)
              .map((layer) => liveLayerInfo(run, layer, { elements, tiles }))
              .reverse()
          : room.layers.map((layer) => storedLayerInfo(run, layer, { elements, tiles }));
      return structOf(run, {
        ...settingsOf(room),
        creationCode: codeOf(run, room.creationCode),
        ...(hasViews && { views: listOf(room.views.map((view) => viewInfo(run, view))) }),
        ...(hasInstances && { instances: listOf(room.instances.map((instance) => instanceInfo(run, instance))) }),
        ...(hasLayers && { layers: listOf(layers()) }),
      });
    },
    always,
  ),
];
