type Method = (...parameters: never[]) => unknown;

/** Replaces a method with a proxy, which keeps its name and still looks native to the page. */
export function intercept<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  around: (
    proceed: (...parameters: unknown[]) => ReturnType<Extract<Owner[Name], Method>>,
    parameters: Parameters<Extract<Owner[Name], Method>>,
    self: Owner,
  ) => unknown,
): void {
  owner[name] = new Proxy(owner[name] as Method, {
    apply: (method, self, parameters) =>
      around((...given) => Reflect.apply(method, self, given), parameters as never, self),
  }) as Owner[Name];
}
