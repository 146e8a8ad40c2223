import { GameFault } from '../game/errors.ts';
import type { RoomAsset, RoomInstance } from '../game/rooms.ts';
import { Bank } from '../graphics/bank.ts';
import { Event } from './event-keys.ts';
import type { Instance } from './instance.ts';
import { UiLayers } from './interface/ui-layers.ts';
import type { Layer } from './layers/layer.ts';
import { Room } from './room.ts';
import type { Runner } from './runner.ts';
import { roomEnded, roomEntered } from './systems/order.ts';

interface Placed {
  readonly instance: Instance;
  readonly settings: RoomInstance;
}

/** Leaving and entering rooms. */
export class Rooms {
  readonly assets: Bank<RoomAsset>;
  /** The room whose layers the layer functions reach, when the game has named one. */
  layerTarget: number | undefined = undefined;
  /** `room_set_camera`: camera ids by room and view, as in `3 0`. */
  readonly cameraChoices = new Map<string, number>();
  /** False while the global scripts run, before the first room. */
  hasEntered = false;
  /** True while the room's instances get their Create events. */
  isStarting = false;
  private readonly run: Runner;
  /** Persistent rooms, and rooms whose layers were edited before they were entered. */
  private readonly kept = new Map<number, Room>();

  constructor(run: Runner) {
    this.run = run;
    this.assets = new Bank('room', run.game.rooms);
  }

  /** The state that a room has, or will start with. */
  stateOf(index: number): Room {
    const room = this.kept.get(index) ?? new Room(this.run, index, this.assets.require(index));
    this.kept.set(index, room);
    return room;
  }

  /** Makes a room start afresh the next time. */
  forget(index: number): void {
    this.kept.get(index)?.dispose(this.run);
    this.kept.delete(index);
  }

  forgetAll(): void {
    for (const index of [...this.kept.keys()]) this.forget(index);
  }

  /** The room so many places along in the playing order, or -1. */
  neighbour(index: number, places: number): number {
    const { roomOrder } = this.run.game.general;
    return roomOrder.includes(index) ? (roomOrder[roomOrder.indexOf(index) + places] ?? -1) : -1;
  }

  /** Asks for a room change, which happens once the running event is over. */
  goTo(index: number): void {
    if (!this.assets.get(index)) throw new GameFault(`there is no room with the index ${index}`);
    this.run.request({ kind: 'room', index });
  }

  /** Ends the current room, and returns the instances that go on to the next. */
  leave(endsGame: boolean): Instance[] {
    const { run } = this;
    const { room, instances } = run;
    run.events.broadcastByAge(Event.roomEnd);
    if (endsGame) this.endGame();
    const stays = room.persistent && !endsGame;
    const travels = (instance: Instance): boolean =>
      !endsGame && (instance.layer?.space ? !instance.dying : instance.persistent && instance.active);
    if (!stays) this.cleanUp(instances.all, travels);
    if (endsGame) this.cleanUpKeptRooms();
    for (const instance of instances.all) if (instance.dying) instances.discard(instance);
    roomEnded(run, room);
    const remaining = instances.takeAll();
    for (const instance of remaining.filter(travels)) room.physics?.world.remove(instance);
    room.keptInstances = remaining.filter((instance) => !travels(instance));
    if (stays) {
      this.forget(room.index);
      this.kept.set(room.index, room);
    } else room.dispose(run);
    return remaining.filter(travels);
  }

  /** Goes to a room that holds no instances, and runs no event. */
  replaceQuietly(index: number): void {
    const { run } = this;
    const room = new Room(run, index, this.assets.require(index));
    for (const instance of run.instances.takeAll()) {
      instance.active = false;
      instance.destroyed = instance.dying = true;
    }
    run.room.dispose(run);
    run.room = room;
  }

  enter(index: number, travellers: readonly Instance[], startsGame: boolean): void {
    const { run } = this;
    const { events, instances, quirks } = run;
    const room = this.stateOf(index);
    const { keptInstances } = room;
    this.kept.delete(index);
    this.layerTarget = undefined;
    this.hasEntered = true;
    run.room = room;
    for (const [at, view] of room.views.entries())
      view.camera = this.cameraChoices.get(`${index} ${at}`) ?? view.camera;
    roomEntered(run, room);
    if (quirks.persistentInstancesStartFirst) this.welcome(travellers.toReversed());
    for (const instance of keptInstances ?? []) instances.enter(instance);
    const placed = keptInstances ? [] : this.populate(room, new Map(travellers.map((it) => [it.id, it])));
    this.welcome(travellers.filter(({ id }) => !instances.withId(id)));
    instances.requeue(travellers);
    for (const { instance } of placed) room.physics?.admit(instance);
    this.isStarting = true;
    const ui = startsGame && run.game.uiLayers?.length ? run.service(UiLayers) : undefined;
    ui?.start();
    for (const { instance, settings } of ui ? inCreationOrder(room, [...placed, ...ui.placed]) : placed)
      this.start(instance, settings);
    ui?.followVisibility();
    this.isStarting = false;
    if (startsGame) this.announce(Event.gameStart);
    if (!keptInstances) events.runCode(room.asset.creationCode, run.scratchInstance());
    this.announce(Event.roomStart);
  }

  /** Adds an instance as the editor placed it, without running its code. */
  place(settings: RoomInstance): Instance | undefined {
    const { objects, instances, drawOrder, quirks } = this.run;
    const object = objects.get(settings.object);
    if (!object) return undefined;
    const instance = instances.add(object, settings.x, settings.y, settings.id);
    const { scaleX, scaleY, angle, alpha, imageIndex, imageSpeed } = settings;
    Object.assign(instance, {
      scaleX,
      scaleY,
      angle,
      alpha: Math.fround(alpha),
      imageIndex,
      imageSpeed,
      blend: settings.colour,
    });
    instances.tree.refresh(instance);
    if (!quirks.layers) drawOrder.place(instance, instance.depth);
    instance.awaitsCreate = quirks.withSkipsUncreated;
    return instance;
  }

  /** Clean Up events may make more instances, which the loop then reaches too. */
  private cleanUp(leaving: readonly Instance[], travels: (instance: Instance) => boolean): void {
    const { instances, quirks } = this.run;
    for (const instance of leaving) if (instance.active && !travels(instance)) instances.cleanUp(instance);
    if (!quirks.deactivatedAreCleanedUp) return;
    for (const instance of leaving) if (!instance.persistent && !travels(instance)) instances.cleanUp(instance);
  }

  /** Their instances join the room that is ending, so that their events can reach them. */
  private cleanUpKeptRooms(): void {
    for (const room of [...this.kept.values()].sort((a, b) => a.index - b.index)) {
      const leaving = room.keptInstances?.splice(0).filter(({ id }) => !this.run.instances.withId(id)) ?? [];
      for (const instance of leaving) this.run.instances.enter(instance);
      this.cleanUp(leaving, () => false);
    }
  }

  private endGame(): void {
    const { events, instances, quirks } = this.run;
    if (!quirks.cleanUpBeforeGameEnd) events.broadcastByAge(Event.gameEnd);
    for (const instance of instances.all) if (instance.persistent && instance.active) instances.cleanUp(instance);
    if (quirks.cleanUpBeforeGameEnd) events.broadcastByAge(Event.gameEnd);
  }

  /** A persistent instance joins the layer of the same name, which is made if the room has none. */
  private welcome(travellers: readonly Instance[]): void {
    const { layers } = this.run.room;
    for (const instance of travellers) {
      const { layer } = instance;
      if (layer && !layer.space) {
        instance.layer = layers.find(layer.name) ?? layers.create(layer.depth, layer.name);
        instance.depth = instance.drawDepth = instance.layer.depth;
      }
      this.run.instances.enter(instance);
      this.run.room.physics?.admit(instance);
    }
  }

  private populate(room: Room, travellers: ReadonlyMap<number, Instance>): Placed[] {
    const { drawOrder, quirks } = this.run;
    const placed = new Map<number, Placed>();
    for (const settings of room.asset.instances) {
      const traveller = travellers.get(settings.id);
      if (traveller && quirks.returningInstancesKeepPlace) this.welcome([traveller]);
      const instance = traveller ? undefined : this.place(settings);
      if (instance) placed.set(settings.id, { instance, settings });
    }
    for (const { id, content } of room.asset.layers) {
      const layer: Layer | undefined = room.layers.find(id);
      // Each goes under those before it, and the editor's last is on top.
      for (const instanceId of layer && content.kind === 'instances' ? content.instanceIds.toReversed() : []) {
        const instance = placed.get(instanceId)?.instance;
        if (instance && layer) drawOrder.place(instance, layer);
      }
    }
    return [...placed.values()];
  }

  /** Once a room change has been asked for, only an instance that will outlive the room gets the events of its start. */
  isStartedUp(instance: Instance): boolean {
    const { isInterrupted, room } = this.run;
    return !isInterrupted || instance.persistent || room.persistent;
  }

  /** Game Start or Room Start, which nobody gets in a room that is being left already. */
  private announce(key: number): void {
    if (!this.run.isInterrupted) this.run.events.broadcastByAge(key, (instance) => this.isStartedUp(instance));
  }

  private start(instance: Instance, settings: RoomInstance): void {
    const { events } = this.run;
    instance.awaitsCreate = false;
    const isStarted = this.isStartedUp(instance);
    if (instance.destroyed || (!isStarted && this.run.quirks.leavingSkipsInstanceCode)) return;
    events.perform(instance, Event.preCreate);
    events.runCode(settings.preCreateCode, instance);
    this.run.room.physics?.admit(instance);
    if (isStarted) events.perform(instance, Event.create);
    if (!instance.destroyed) events.runCode(settings.creationCode, instance);
  }
}

function inCreationOrder({ asset }: Room, placed: readonly Placed[]): Placed[] {
  const ranks = new Map(asset.creationOrder?.map((id, rank) => [id, rank]));
  const rankOf = ({ settings }: Placed): number => ranks.get(settings.id) ?? ranks.size;
  return placed.toSorted((a, b) => rankOf(a) - rankOf(b));
}
