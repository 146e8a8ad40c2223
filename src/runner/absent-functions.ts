import { GameFault } from '../game/errors.ts';
import { extensionFunctions, type NativeDeclaration } from '../game/scripts.ts';
import { formatVersion } from '../game/version.ts';
import type { Call } from '../vm/host.ts';
import type { GmlFunction, Value } from '../vm/values.ts';
import type { Runner } from './runner.ts';

/** What a call comes to when gmrun has no code for it: native functions, and builtins that it lacks. */
export class AbsentFunctions {
  /** From `--stubs`, by the name of the function that each stands in for. */
  readonly standIns = new Map<string, GmlFunction>();
  private readonly run: Runner;
  private readonly declared: ReadonlyMap<string, NativeDeclaration>;

  constructor(run: Runner) {
    this.run = run;
    this.declared = extensionFunctions(run.game);
  }

  /** Without `call`, it is a variable. */
  call(name: string, call?: Call, native: NativeDeclaration | undefined = this.declared.get(name)): Value {
    const { run } = this;
    const standIn = call && this.standIns.get(name);
    if (standIn) return run.vm.nested(() => standIn.invoke(call.self, call.other, ...call.args));
    const stub = run.settings.stubFor(name);
    if (stub) return stub.value;
    if (native && (native.isElsewhere || run.settings.stubsNative)) return native.returnsString ? '' : 0;
    run.notice('unknown', name, native?.file);
    if (run.settings.allowUnknown) return undefined;
    throw new GameFault(this.describe(name, native));
  }

  private describe(name: string, native: NativeDeclaration | undefined): string {
    const { library, game } = this.run;
    if (native) {
      const ways = `--stub-native, --stub ${name}=VALUE or --stubs FILE.gml`;
      return `${name} is native code in ${native.file}, which gmrun cannot run; ${ways} lets the game go on without it`;
    }
    return library.isOfOtherVersions(name)
      ? `${name} does not exist in GameMaker ${formatVersion(game.version)}; --gm-version plays the game as another version`
      : `${name} is unknown to gmrun; --allow-unknown or --stub lets the game go on without it`;
  }
}
