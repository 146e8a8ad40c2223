type Callable = (...args: never[]) => unknown;
type MethodName<Target> = { [Name in keyof Target]: Target[Name] extends Callable ? Name : never }[keyof Target];
type Arguments<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type Result<Method> = Method extends (...args: never[]) => infer Returned ? Returned : never;

/** Watches one method of one object, so that a run that is not traced has nothing to check. */
export function spy<Target, Name extends MethodName<Target>>(
  target: Target,
  name: Name,
  hooks: {
    before?(...args: Arguments<Target[Name]>): void;
    after?(result: Result<Target[Name]>, ...args: Arguments<Target[Name]>): void;
  },
): void {
  const method = target[name] as (...args: Arguments<Target[Name]>) => Result<Target[Name]>;
  target[name] = ((...args: Arguments<Target[Name]>) => {
    hooks.before?.(...args);
    const result = method.apply(target, args);
    hooks.after?.(result, ...args);
    return result;
  }) as Target[Name];
}
