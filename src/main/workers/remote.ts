import { parentPort, type Worker } from 'node:worker_threads';
import { toResult, unwrap, type Failure, type Result } from '../../core/failure';

type Methods = Record<string, (...args: never[]) => unknown>;
type Request = { id: number; name: string; args: never[] };
type Reply = { id: number } & ({ result: Result<unknown> } | { bug: string });

/** Calls a worker's method by name. Calls start in the order in which they are made. */
export type Remote<Served extends Methods> = <Name extends keyof Served & string>(
  name: Name,
  ...args: Parameters<Served[Name]>
) => Promise<Awaited<ReturnType<Served[Name]>>>;

/** The worker's end. */
export function serveMethods(methods: Methods): void {
  parentPort?.on('message', async ({ id, name, args }: Request) => {
    try {
      parentPort?.postMessage({ id, result: await toResult(() => methods[name]?.(...args)) } satisfies Reply);
    } catch (error) {
      parentPort?.postMessage({ id, bug: String((error as Error).stack) } satisfies Reply);
    }
  });
}

/** Starts a worker at the first call. If it dies, the calls that wait for it fail, and the next one starts another. */
export function connect<Served extends Methods>(start: () => Worker): Remote<Served> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  function answer(reply: Reply): void {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  }

  function watch(started: Worker): Worker {
    let cause: Error | undefined;
    return started
      .on('message', answer)
      .on('error', (error: Error) => (cause = error))
      .on('exit', (code) => {
        worker = undefined;
        const failure = stopped(cause?.message ?? `exit code ${code}`);
        for (const id of waiting.keys()) answer({ id, result: { ok: false, failure } });
      });
  }

  return (async (name, ...args) => {
    const id = nextId++;
    (worker ??= watch(start())).postMessage({ id, name, args });
    const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    if ('bug' in reply) throw new Error(reply.bug);
    return unwrap(reply.result);
  }) as Remote<Served>;
}

const stopped = (cause: string): Failure => ({
  code: 'worker.stopped',
  message: `The work stopped before it was done (${cause}). Try again.`,
  actions: ['retry'],
});
