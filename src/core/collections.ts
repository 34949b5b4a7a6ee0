export const sum = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

/** The first item with the highest score. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** The key whose items weigh the most. */
export function commonest<T, K>(
  items: readonly T[],
  keyOf: (item: T) => K,
  weigh: (item: T) => number = () => 1,
): K | undefined {
  return maxBy(Map.groupBy(items, keyOf), ([, group]) => sum(group, weigh))?.[0];
}

/** Cuts a sequence into runs, starting a new one wherever `startsRun` says so. */
export function runsOf<T>(items: readonly T[], startsRun: (item: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && !startsRun(item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Works a value out once for each key. `context` is the same whenever the key is, as a region's tree is. */
export function onceFor<Context, Key extends object, Value>(
  work: (context: Context, key: Key) => Value,
): (context: Context, key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (context, key) => {
    if (!known.has(key)) known.set(key, work(context, key));
    return known.get(key)!;
  };
}
