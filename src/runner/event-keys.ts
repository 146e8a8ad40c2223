import { EventType } from '../game/objects.ts';

/** An event's type and subtype as one small integer. */
export function eventKey(type: number, subtype: number): number {
  return (type << 20) | (subtype & 0xfffff);
}

export const typeOfKey = (key: number): number => key >> 20;
export const subtypeOfKey = (key: number): number => key & 0xfffff;
export const otherEvent = (subtype: number): number => eventKey(EventType.other, subtype);

export const Event = {
  preCreate: eventKey(EventType.preCreate, 0),
  create: eventKey(EventType.create, 0),
  destroy: eventKey(EventType.destroy, 0),
  cleanUp: eventKey(EventType.cleanUp, 0),
  step: eventKey(EventType.step, 0),
  beginStep: eventKey(EventType.step, 1),
  endStep: eventKey(EventType.step, 2),
  outsideRoom: otherEvent(0),
  intersectBoundary: otherEvent(1),
  gameStart: otherEvent(2),
  gameEnd: otherEvent(3),
  roomStart: otherEvent(4),
  roomEnd: otherEvent(5),
  noMoreLives: otherEvent(6),
  animationEnd: otherEvent(7),
  pathEnded: otherEvent(8),
  noMoreHealth: otherEvent(9),
  user0: otherEvent(10),
  outsideView0: otherEvent(40),
  intersectView0: otherEvent(50),
  asyncImageLoaded: otherEvent(60),
  asyncHttp: otherEvent(62),
  asyncDialog: otherEvent(63),
  asyncNetworking: otherEvent(68),
  asyncSaveLoad: otherEvent(72),
  asyncSystem: otherEvent(75),
  broadcastMessage: otherEvent(76),
  audioPlaybackEnded: otherEvent(80),
  draw: eventKey(EventType.draw, 0),
  drawGui: eventKey(EventType.draw, 64),
  windowResize: eventKey(EventType.draw, 65),
  drawBegin: eventKey(EventType.draw, 72),
  drawEnd: eventKey(EventType.draw, 73),
  drawGuiBegin: eventKey(EventType.draw, 74),
  drawGuiEnd: eventKey(EventType.draw, 75),
  preDraw: eventKey(EventType.draw, 76),
  postDraw: eventKey(EventType.draw, 77),
} as const;

function words(name: string): string {
  return name
    .replace(/[A-Z]/g, ' $&')
    .replace(/^./, (first) => first.toUpperCase())
    .replace('Gui', 'GUI');
}

/** Such as `Draw GUI` or `Alarm 3`. */
export function describeEvent(key: number): string {
  const named = Object.entries(Event).find(([name, known]) => known === key && !name.endsWith('0'));
  if (named) return words(named[0]);
  if (key >= Event.user0 && key < Event.user0 + 16) return `User Event ${key - Event.user0}`;
  const type = Object.entries(EventType).find(([, known]) => known === typeOfKey(key));
  return `${words(type?.[0] ?? 'event')} ${subtypeOfKey(key)}`;
}
