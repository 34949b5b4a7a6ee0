import type { Database } from 'better-sqlite3';
import type * as queries from './queries';

type Queries = typeof queries;
export type QueryName = keyof Queries;
type Arguments<Name extends QueryName> = Queries[Name] extends (db: Database, ...rest: infer Rest) => unknown
  ? Rest
  : never;
type Call = <Name extends QueryName>(name: Name, ...args: Arguments<Name>) => Promise<ReturnType<Queries[Name]>>;

/** Runs the functions of `queries/` by name, in order, each in a transaction of its own. */
export interface Library {
  /** Sees one consistent state, and cannot write. */
  read: Call;
  /** Committed and on disk when the promise resolves; rolled back if the query throws. */
  write: Call;
  /** Tells of commits by other processes, such as the command line. Returns the way to stop listening. */
  onChange(listener: () => void): () => void;
  close(): Promise<void>;
}

export interface Query {
  mode: 'read' | 'write';
  name: QueryName;
  args: unknown[];
}

const POLL_MS = 500;

export function createLibrary(run: (query: Query) => Promise<unknown>, close: () => Promise<void>): Library {
  const call = (mode: Query['mode']): Call => ((name, ...args) => run({ mode, name, args })) as Call;
  const read = call('read');
  const polls = new Set<NodeJS.Timeout>();
  return {
    read,
    write: call('write'),
    onChange(listener) {
      let seen = read('dataVersion');
      const poll = setInterval(async () => {
        const before = seen;
        seen = read('dataVersion');
        if ((await before) !== (await seen)) listener();
      }, POLL_MS);
      polls.add(poll);
      return () => clearInterval(poll);
    },
    close() {
      polls.forEach(clearInterval);
      return close();
    },
  };
}
