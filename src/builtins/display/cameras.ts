import { identity, type Matrix } from '../../graphics/matrix.ts';
import type { Camera } from '../../runner/drawing/cameras.ts';
import type { View } from '../../runner/drawing/views.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, roundHalfEven, wrongType } from '../../vm/convert.ts';
import { Handle, Method, type Value } from '../../vm/values.ts';
import { type Builtin, builtin, globalVariable, type Param, type Variable } from '../kit/declare.ts';
import { asHandle, type FieldOf, fieldAccessors } from '../kit/fields.ts';
import { anything, array, bool, demand, float, int, optional, parameter, target } from '../kit/parameters.ts';

const camera = parameter((value, run) => run.cameras.get(int.convert(value, run)));
const matrix = parameter(
  (value, run): Matrix => Array.from({ length: 16 }, (_, at) => float.convert(array.convert(value, run)[at], run)),
);

/** The numbers describe the view again, in place of any matrices that the game set. */
function reframe(run: Runner, it: Camera | undefined, change: Partial<Camera>): number {
  if (it) {
    Object.assign(it, change);
    run.cameras.reframed.add(it);
    it.viewMatrix = undefined;
    it.projectionMatrix = it.width === 0 || it.height === 0 ? identity : undefined;
  }
  return -1;
}

/** Changes a camera and works nothing out anew: its numbers do not follow its matrices. */
function adjust(it: Camera | undefined, change: Partial<Camera>): number {
  if (it) Object.assign(it, change);
  return -1;
}

/** Even an object comes back as an instance's handle. */
const showTarget = (run: Runner, id: number): Value =>
  id >= 0 && run.quirks.instanceHandles ? run.vm.typedHandle('instance', id) : id;

const blank = { speedX: 0, speedY: 0, viewMatrix: identity, projectionMatrix: identity };

const readable = {
  x: 'x',
  y: 'y',
  width: 'width',
  height: 'height',
  angle: 'angle',
  speed_x: 'speedX',
  speed_y: 'speedY',
  border_x: 'borderX',
  border_y: 'borderY',
} as const;

const cameraFunctions: Builtin[] = [
  builtin.moderate('camera_create', [], (run) => Object.assign(run.cameras.create(), blank).id),
  builtin.moderate(
    'camera_create_view',
    [
      float,
      float,
      float,
      float,
      optional(float, 0),
      optional(target, -1),
      optional(float, -1),
      optional(float, -1),
      optional(float, 0),
      optional(float, 0),
    ],
    (run, x, y, width, height, angle, followed, speedX, speedY, borderX, borderY) =>
      Object.assign(run.cameras.create(), {
        x,
        y,
        width,
        height,
        angle,
        target: followed,
        speedX,
        speedY,
        borderX,
        borderY,
        projectionMatrix: width === 0 || height === 0 ? identity : undefined,
      }).id,
  ),
  builtin('camera_destroy', [int], (run, id) => run.cameras.destroy(id)),
  builtin('camera_get_active', [], (run) => (run.cameras.applied ?? run.cameras.active)?.id ?? -1),
  builtin('camera_get_default', [], (run) => run.cameras.defaultId),
  builtin('camera_set_default', [int], (run, id) => {
    if (id < 0 || run.cameras.get(id)) run.cameras.defaultId = id;
  }),
  builtin('camera_apply', [camera], (run, it) => {
    if (!it) return;
    run.graphics.transform = it.transform(run.graphics.transform);
    if (run.quirks.appliedCameraIsActive) run.cameras.applied = it;
  }),
  builtin('camera_copy_transforms', [camera, camera], (run, to, from) => {
    demand(run, to !== undefined && from !== undefined && to !== from, 'it needs two different cameras that exist');
    if (!to || !from) return;
    const { x, y, width, height, angle, speedX, speedY, borderX, borderY, viewMatrix, projectionMatrix } = from;
    Object.assign(to, { x, y, width, height, angle, speedX, speedY, borderX, borderY, viewMatrix, projectionMatrix });
  }),
  ...Object.entries(readable).map(([name, key]) =>
    builtin(`camera_get_view_${name}`, [camera], (_, it) => it?.[key] ?? -1),
  ),
  ...fieldAccessors(camera)('camera_get_view_target', 'camera_set_view_target', 'target', target, showTarget),
  builtin('camera_set_view_pos', [camera, float, float], (run, it, x, y) => reframe(run, it, { x, y })),
  builtin('camera_set_view_size', [camera, float, float], (run, it, width, height) =>
    reframe(run, it, { width, height }),
  ),
  builtin('camera_set_view_angle', [camera, float], (run, it, angle) => reframe(run, it, { angle })),
  builtin('camera_set_view_speed', [camera, float, float], (_, it, speedX, speedY) => adjust(it, { speedX, speedY })),
  builtin('camera_set_view_border', [camera, float, float], (_, it, borderX, borderY) =>
    adjust(it, { borderX, borderY }),
  ),
  builtin('camera_set_view_mat', [camera, matrix], (_, it, viewMatrix) => adjust(it, { viewMatrix })),
  builtin('camera_set_proj_mat', [camera, matrix], (_, it, projectionMatrix) => adjust(it, { projectionMatrix })),
  builtin('camera_get_view_mat', [camera], (run, it) => {
    if (!it) return -1;
    run.cameras.reframed.delete(it);
    return [...it.transform(run.graphics.transform).lens.view];
  }),
  builtin('camera_get_proj_mat', [camera], (run, it) =>
    it ? [...it.transform(run.graphics.transform).lens.projection] : -1,
  ),
  ...(['update', 'begin', 'end'] as const).flatMap((moment) => [
    builtin(`camera_get_${moment}_script`, [camera], (_, it) => it?.[`${moment}Script`] ?? -1),
    builtin(`camera_set_${moment}_script`, [camera, anything], (run, it, script) => {
      if (!(script instanceof Method || script instanceof Handle || typeof script === 'number'))
        throw wrongType('a script', script);
      if (it) it[`${moment}Script`] = run.vm.functions.find(script) ? script : undefined;
    }),
  ]),
];

/** An index out of range means view 0. */
const viewAt = ({ room }: Runner, index: number): View => room.views[index] ?? room.views[0];
const viewField = fieldAccessors(parameter((value, run) => viewAt(run, int.convert(value, run))));

const rounded = parameter((value, run) => roundHalfEven(float.convert(value, run)) | 0);

const viewFields = [
  ['visible', 'visible', bool, (_: Runner, visible: Value) => Number(visible)],
  ['xport', 'portX', int],
  ['yport', 'portY', int],
  ['wport', 'portWidth', int],
  ['hport', 'portHeight', int],
  ['surface_id', 'surface', int, asHandle('surface')],
  ['camera', 'camera', int],
] as unknown as [string, FieldOf<View, Value>, Param<Value>, ((run: Runner, value: Value) => Value)?][];

export const cameraBuiltins: readonly Builtin[] = [
  ...cameraFunctions,
  ...viewFields.flatMap(([name, key, type, show]) =>
    viewField(`view_get_${name}`, `view_set_${name}`, key, name.endsWith('port') ? rounded : type, show),
  ),
];

const legacyFields = {
  xview: 'x',
  yview: 'y',
  wview: 'width',
  hview: 'height',
  angle: 'angle',
  hborder: 'borderX',
  vborder: 'borderY',
  hspeed: 'speedX',
  vspeed: 'speedY',
  object: 'target',
} as const;

export const viewVariables: readonly Variable[] = [
  globalVariable('view_current', (run) => run.viewIndex),
  globalVariable(
    'view_enabled',
    (run) => Number(run.room.viewsEnabled),
    (run, value) => {
      run.room.viewsEnabled = isTruthy(value);
    },
  ),
  ...viewFields.map(([name, key, type, show]) =>
    globalVariable(
      `view_${name}`,
      (run, index) => (show ? show(run, viewAt(run, index)[key]) : viewAt(run, index)[key]),
      (run, value, index) =>
        void Object.assign(viewAt(run, index), {
          [key]: (name.endsWith('port') && run.quirks.argumentsAreChecked ? rounded : type).convert(value, run),
        }),
    ),
  ),
  ...Object.entries(legacyFields).map(([name, key]) =>
    globalVariable(
      `view_${name}`,
      (run, index) => run.cameras.get(viewAt(run, index).camera)?.[key] ?? 0,
      (run, value, index) => {
        const it = run.cameras.get(viewAt(run, index).camera);
        if (it) it[key] = key === 'target' ? int.convert(value, run) : float.convert(value, run);
      },
    ),
  ),
];
