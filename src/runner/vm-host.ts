import type { Host } from '../vm/host.ts';
import { firstInstanceId } from '../vm/variables.ts';
import { AbsentFunctions } from './absent-functions.ts';
import { assetsOf } from './assets.ts';
import { Instance } from './instance.ts';
import type { Runner } from './runner.ts';
import type { Library } from './settings.ts';

/** The runner as the VM sees it. */
export function hostOf(run: Runner, library: Library): Host {
  let blank: Instance | undefined;
  return {
    context: run,
    translations: run.host.translations,
    nativeFunction: (name) => library.function(name),
    watch: (steps) => run.host.watch?.(steps),
    nativeVariable: (name) => library.variable(name),
    firstInstance(target) {
      if (target < firstInstanceId) return run.instances.first(target);
      const instance = run.instances.withId(target);
      return instance?.destroyed && run.quirks.destroyedInstancesVanish ? undefined : instance;
    },
    blankInstance() {
      blank ??= run.scratchInstance();
      return blank;
    },
    activeInstances: (target) => run.instances.active(target),
    selectInstances: (target) => run.instances.select(target),
    objectName: (target) => (target instanceof Instance ? target.object : run.objects.get(Number(target)))?.asset.name,
    assetName: (kind, index) =>
      kind === 'script' ? run.vm.functions.byIndex(index)?.shortName : assetsOf(run, kind)?.nameAt(index),
    callUnknown: (name, call) => run.service(AbsentFunctions).call(name, call),
    hasStub: (name) => run.settings.stubFor(name) !== undefined,
    isStrict: run.settings.strict,
  };
}
