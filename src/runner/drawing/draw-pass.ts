import type { Value } from '../../vm/values.ts';
import { drawSelf } from '../animation.ts';
import { Event } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Layer } from '../layers/layer.ts';
import type { Runner } from '../runner.ts';
import { Actors } from '../systems/sequences/actors.ts';
import { isBefore } from './draw-order.ts';
import { DrawQueue } from './draw-queue.ts';
import { LayerEffects } from './layer-effects.ts';

/** Gives one kind of draw event to the layers and instances, deepest first. */
export function drawPass(run: Runner, key: number): void {
  const layers = run.room.layers.list;
  const { shortcuts } = run.settings;
  if (shortcuts && key !== Event.draw && !run.objects.isListenedTo(key) && !layers.some(actsInEveryPass)) return;
  run.drawOrder.settleDepths();
  run.drawOrder.latecomers.clear();
  const queue = new DrawQueue(drawnByLayers(run, key));
  for (const layer of layers) {
    while (queue.next < queue.end && isBefore(queue.instances[queue.next], layer)) drawNext(run, queue, key, layer);
    if (!layer.visible) continue;
    const endEffect = beginLayer(run, layer, key);
    while (queue.next < queue.end && queue.instances[queue.next].layer === layer) drawNext(run, queue, key, undefined);
    endLayer(run, layer, key);
    endEffect?.();
  }
  while (queue.next < queue.end) drawNext(run, queue, key, undefined);
  run.events.setDrawSource(undefined, -1);
}

/** UI layers and sequences draw their own instances. */
function drawnByLayers(run: Runner, key: number): readonly Instance[] {
  const sorted = run.drawOrder.sorted();
  const actors = key === Event.draw ? run.started(Actors)?.directors : undefined;
  if (!run.game.uiLayers?.length && !actors?.size) return sorted;
  return sorted.filter((instance) => !instance.layer?.space && !actors?.has(instance));
}

function actsInEveryPass(layer: Layer): boolean {
  return layer.beginScript !== undefined || layer.endScript !== undefined || layer.shader >= 0;
}

/** Draws one instance, or many at rest that come before `nextLayer`. */
function drawNext(run: Runner, queue: DrawQueue, key: number, nextLayer: Layer | undefined): void {
  const { instances, next: at, end } = queue;
  const instance = instances[at];
  const mayBeStatic = key === Event.draw && (instance.isAtRest || (!instance.active && run.settings.shortcuts));
  const reached = mayBeStatic ? run.staticBatcher.draw(instances, at, end, nextLayer) : at;
  queue.next = Math.max(reached, at + 1);
  if (reached > at || !instance.active || !instance.visible || instance.layer?.visible === false) return;
  const { drawDepth } = instance;
  const { latecomers } = run.drawOrder;
  drawAlone(run, instance, key);
  if (latecomers.size === 0) return;
  queue.admit(latecomers, instance, drawDepth);
  latecomers.clear();
}

export function drawAlone(run: Runner, instance: Instance, key: number): void {
  const handler = key === Event.draw ? instance.object.drawHandler : instance.object.handlers.get(key);
  if (key === Event.draw) run.graphics.depth = run.forcedDepth ?? instance.depth;
  if (handler) run.events.invoke(handler, instance, instance);
  else if (key === Event.draw) {
    run.events.setDrawSource(instance, key);
    drawSelf(run, instance);
  }
}

/** Gives what ends the layer's effect, if it has one. */
function beginLayer(run: Runner, layer: Layer, key: number): (() => void) | undefined {
  run.events.setDrawSource(undefined, key);
  if (key === Event.draw) run.graphics.depth = run.forcedDepth ?? layer.depth;
  const endEffect = key === Event.draw && layer.effect?.enabled ? run.service(LayerEffects).begin(layer) : undefined;
  if (layer.shader >= 0) run.graphics.shaders.use(layer.shader);
  runScript(run, layer.beginScript);
  return endEffect;
}

function endLayer(run: Runner, layer: Layer, key: number): void {
  run.events.setDrawSource(undefined, key);
  if (key === Event.draw) for (const element of layer.elements) element.draw(run, layer);
  runScript(run, layer.endScript);
  if (layer.shader >= 0) run.graphics.shaders.use(-1);
}

/** Runs a layer's or a camera's script, if it has one. */
export function runScript(run: Runner, script: Value): void {
  if (script === undefined) return;
  const self = run.scratchInstance();
  run.vm.functions.call(script, self, self, []);
}
