// When the Outside and Intersect Boundary events of a room and of its views happen.

import type { Area } from '../graphics/area.ts';
import type { Box } from './collision/bounds.ts';
import type { Instance } from './instance.ts';
import type { Runner } from './runner.ts';

const firstOutsideView = 40;
const firstViewBoundary = 50;

const isApart = (box: Area, area: Area): boolean =>
  box.right < area.left || box.left > area.right || box.bottom < area.top || box.top > area.bottom;
const sticksOut = (box: Area, area: Area): boolean =>
  box.left < area.left || box.right > area.right || box.top < area.top || box.bottom > area.bottom;
/** As `isApart`, but also where the two only touch. */
const isClearOf = (box: Area, area: Area): boolean =>
  box.right <= area.left || box.left >= area.right || box.bottom <= area.top || box.top >= area.bottom;
/** As `sticksOut`, but also where the box only touches an edge. */
const reachesEdge = (box: Area, area: Area): boolean =>
  box.left <= area.left || box.right >= area.right || box.top <= area.top || box.bottom >= area.bottom;

/** Whether an Other event is one of these. */
export function isEdgeEvent(subtype: number): boolean {
  return subtype < 2 || (subtype >= firstOutsideView && subtype < firstViewBoundary + 8);
}

/** Outside Room happens only on the step it first holds; the others on every step. */
export function isEdgeEventDue(run: Runner, instance: Instance, subtype: number): boolean {
  const area = areaOf(run, subtype);
  if (!area) return false;
  run.instances.tree.refresh(instance);
  const { box } = instance;
  if (subtype >= firstOutsideView)
    return sideOfView(run, instance, box, area) === (subtype < firstViewBoundary ? 'outside' : 'edge');
  if (subtype === 1) return sticksOut(box, area);
  const wasOutside = instance.wasOutsideRoom;
  instance.wasOutsideRoom = isApart(box, area);
  return instance.wasOutsideRoom && !wasOutside;
}

function areaOf({ room, cameras }: Runner, subtype: number): Area | undefined {
  if (subtype < firstOutsideView) return { left: 0, top: 0, right: room.width, bottom: room.height };
  const view = room.views[subtype % 10];
  return room.viewsEnabled && view?.visible ? cameras.get(view.camera)?.area : undefined;
}

function sideOfView(run: Runner, { x, y }: Instance, box: Readonly<Box>, area: Area): 'inside' | 'edge' | 'outside' {
  if (run.quirks.layers)
    return !box.sprite || isClearOf(box, area) ? 'outside' : sticksOut(box, area) ? 'edge' : 'inside';
  if (!box.sprite) return isApart({ left: x, top: y, right: x, bottom: y }, area) ? 'outside' : 'inside';
  return isApart(box, area) ? 'outside' : reachesEdge(box, area) ? 'edge' : 'inside';
}
