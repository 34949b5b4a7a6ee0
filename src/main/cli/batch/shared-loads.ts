/**
 * Loads each key once, however often it is asked for, and lets go of it after its last use.
 * `uses` has each key as many times as it will be asked for.
 */
export function shareLoads<T>(uses: readonly string[]): (key: string, load: () => Promise<T>) => Promise<T> {
  const remaining = Map.groupBy(uses, (key) => key);
  const loads = new Map<string, Promise<T>>();
  return (key, load) => {
    const loading = loads.get(key) ?? load();
    remaining.get(key)?.pop();
    if (remaining.get(key)?.length) loads.set(key, loading);
    else loads.delete(key);
    return loading;
  };
}
