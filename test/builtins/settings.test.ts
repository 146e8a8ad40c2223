import { expect, test } from 'vitest';
import { defaultSettings } from '../../src/runner/settings.ts';
import { printsEach } from '../support/cases.ts';
import { play } from '../support/play.ts';

const created = (create: string, options = {}) => play({ objects: { o: { create } } }, options);
const withGamepad = { machine: { ...defaultSettings.machine, hasGamepad: true } };

printsEach([
  ['say(gc_is_enabled()); gc_enable(false); say(gc_is_enabled())', '1 0'],
  ['say(gc_get_target_frame_time()); gc_target_frame_time(250.7); say(gc_get_target_frame_time())', '100 250'],
  ['gc_target_frame_time(-5); say(gc_get_target_frame_time())', '0'],
  ['say(keyboard_get_numlock()); keyboard_set_numlock(true); say(keyboard_get_numlock())', '0 1'],
  ['keyboard_virtual_show(0, 0, 0, false); say(keyboard_virtual_status())', '1'],
  ['http_set_request_crossorigin("use-credentials"); say(http_get_request_crossorigin())', 'use-credentials'],
  ['http_set_connect_timeout(500); say(http_get_connect_timeout())', '500'],
  ['say(scheduler_resolution_get()); scheduler_resolution_set(2); say(scheduler_resolution_get())', '1 2'],
  ['gamepad_set_axis_deadzone(1, 0.3); say(gamepad_get_axis_deadzone(0)); say(gamepad_get_axis_deadzone(1))', '0 0.30'],
  ['say(ref_create(self, "x")); say(is_handle(ref_create(self, "y")))', 'ref dbgref 0 1'],
  ['v = dbg_view("a", true); say(dbg_view_exists(v)); dbg_view_delete(v); say(dbg_view_exists(v))', '1 0'],
  ['say(is_debug_overlay_open()); show_debug_overlay(true); say(is_debug_overlay_open())', '0 1'],
]);

test('the collector counts a pass a frame while it is on, and says that it frees nothing', () => {
  const o = { create: 'n = 0; gc_enable(false)', step: 'if (++n == 2) gc_enable(true); say(gc_get_stats().gc_frame)' };
  const { output, notices } = play({ objects: { o } }, { frames: 5 });
  expect(output).toEqual(['0', '0', '1', '2', '3']);
  expect(notices).toEqual([expect.stringContaining('approximate: garbage collection')]);
});

test("a gamepad's hat follows its directional pad", () => {
  const input = { 1: [32781, 32783].map((button) => ({ kind: 'gamepadButton', button, down: true }) as const) };
  const o = { step: 'say([gamepad_hat_count(0), gamepad_hat_value(0, 0), gamepad_hat_count(1)])' };
  expect(play({ objects: { o } }, { ...withGamepad, input }).output).toEqual(['[ 1,9,0 ]']);
});

test('an empty slot refuses an option, and a gamepad that does says so', () => {
  const code = 'gamepad_set_option(0, "allow_rotation", true); say(gamepad_get_option(0, "allow_rotation"))';
  expect(created(code)).toMatchObject({ output: ['undefined'], notices: [] });
  expect(created(code, withGamepad).notices).toEqual([
    expect.stringContaining("approximate: the gamepad's hats, options"),
  ]);
});

test('asking for sprite culling says that it is left off', () => {
  expect(created('gpu_set_sprite_cull(false); say(gpu_get_sprite_cull())')).toMatchObject({
    output: ['0'],
    notices: [],
  });
  expect(created('gpu_set_sprite_cull(true)').notices).toEqual(['approximate: sprite culling, which is left off']);
});

const group = (name: string, page: number) => ({ name, pages: [page], sprites: [page], fonts: [], tilesets: [] });

printsEach(
  [
    ['say(texture_is_ready("Default")); texture_prefetch("Default"); say(texture_is_ready("Default"))', '0 1'],
    ['sprite_prefetch(a); say(texture_is_ready(0)); sprite_flush(a); say(texture_is_ready(0))', '1 0'],
    ['texture_prefetch(99); say(texture_is_ready(99)); say(texture_is_ready("none"))', '0 0'],
    ['texturegroup_unload("Default"); say(texturegroup_get_status("Default"))', '2'],
    ['say(texturegroup_get_status("Late")); texturegroup_load("Late"); say(texture_is_ready("Late"))', '0 1'],
    ['texturegroup_load("Late"); texturegroup_unload("Late"); say(texture_is_ready("Late"))', '0'],
  ],
  {
    sprites: { a: { width: 2, height: 2 }, b: { width: 2, height: 2 } },
    data: { textureGroups: [group('Default', 0), { ...group('Late', 1), isDynamic: true }] },
  },
);
