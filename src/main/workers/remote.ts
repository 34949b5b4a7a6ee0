import { parentPort, type Worker } from 'node:worker_threads';
import { toResult, unwrap, type Result } from '../../core/failure';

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

export function connect<Served extends Methods>(worker: Worker): Remote<Served> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  worker.on('message', (reply: Reply) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });
  return (async (name, ...args) => {
    const id = nextId++;
    worker.postMessage({ id, name, args });
    const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    if ('bug' in reply) throw new Error(reply.bug);
    return unwrap(reply.result);
  }) as Remote<Served>;
}
