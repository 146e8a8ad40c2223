import type { ObjectAsset } from '../../game/objects.ts';
import { Handle } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { anything, bool, int, maybeIndex } from '../kit/parameters.ts';
import { askedId } from '../kit/pool.ts';
import { object } from './instances.ts';

/** `object_get_parent` of an object that has none. */
const noParent = -100;

function setter<Field extends keyof ObjectAsset>(name: string, field: Field, type: Param<ObjectAsset[Field]>): Builtin {
  return builtin(name, [object, type], (_, kind, value) => {
    kind.asset = { ...kind.asset, [field]: value };
  });
}

export const objectBuiltins: readonly Builtin[] = [
  builtin(
    'object_exists',
    [anything],
    (run, value) =>
      run.objects.get(value instanceof Handle ? askedId(run, value, 'object') : maybeIndex.convert(value, run)) !==
      undefined,
  ),
  builtin('object_get_name', [int], (run, index) => run.objects.get(index)?.asset.name ?? '<undefined>'),
  builtin('object_get_sprite', [int], (run, index) =>
    run.vm.handle('sprite', run.objects.get(index)?.asset.sprite ?? -1),
  ),
  builtin('object_get_mask', [int], (run, index) => run.vm.handle('sprite', run.objects.get(index)?.asset.mask ?? -1)),
  builtin('object_get_parent', [int], (run, index) => {
    const kind = run.objects.get(index);
    return kind ? run.vm.handle('object', kind.parent?.index ?? noParent) : -1;
  }),
  builtin('object_get_solid', [int], (run, index) => run.objects.get(index)?.asset.solid ?? false),
  builtin('object_get_visible', [int], (run, index) => run.objects.get(index)?.asset.visible ?? false),
  builtin('object_get_persistent', [int], (run, index) => run.objects.get(index)?.asset.persistent ?? false),
  builtin('object_get_depth', [object], (_, { asset }) => asset.depth),
  builtin('object_get_physics', [object], (_, { asset }) => asset.physics !== undefined),
  builtin('object_is_ancestor', [int, int], (run, child, index) => {
    const ancestor = run.objects.get(index);
    return (ancestor && run.objects.get(child)?.parent?.isA(ancestor)) ?? false;
  }),
  setter('object_set_sprite', 'sprite', int),
  setter('object_set_mask', 'mask', int),
  setter('object_set_depth', 'depth', int),
  setter('object_set_solid', 'solid', bool),
  setter('object_set_visible', 'visible', bool),
  setter('object_set_persistent', 'persistent', bool),
];
