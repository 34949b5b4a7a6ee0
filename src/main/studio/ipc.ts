import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { FailureError, toResult } from '../../core/failure';
import type { Progress } from '../../core/job';
import { CHANNELS } from '../../preload/bridge';
import { contract, type CallName, type Contract, type Events } from '../../preload/contract';
import type { Call, Output, Received } from '../../preload/contract/call';
import type { Context } from '../context';
import { STUDIO_URL } from './serve-studio';

/** The window's end of one call. It can be passed on as a long job's options. */
export interface Caller {
  window: BrowserWindow;
  /** Aborts on Cancel, and when the window closes. */
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

type Handler<C extends Call> = (context: Context, input: Received<C>, caller: Caller) => Output<C> | Promise<Output<C>>;

export type Handlers<Calls extends Record<string, Call>> = { [Name in keyof Calls]: Handler<Calls[Name]> };

const requestSchema = z.object({ name: z.enum(Object.keys(contract) as CallName[]), input: z.unknown(), job: z.int() });

export function emit<Name extends keyof Events>(window: BrowserWindow, name: Name, payload: Events[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, name, payload);
}

/** The one door from the window into the main process. Returns the way to cancel its calls and await their end. */
export function serveCalls(context: Context, window: BrowserWindow, handlers: Handlers<Contract>): () => Promise<void> {
  const running = new Map<number, { controller: AbortController; ended: Promise<unknown> }>();

  async function run(request: unknown): Promise<unknown> {
    const { name, input, job } = parse(requestSchema, request);
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: Progress): void => emit(window, 'app.progress', { job, progress });
    const handler = handlers[name] as Handler<Call>;
    const ended = Promise.resolve(
      handler(context, parse<unknown>(contract[name].input, input), { window, signal, onProgress }),
    );
    running.set(job, { controller, ended });
    try {
      return await ended;
    } catch (error) {
      throw signal.aborted ? new FailureError({ code: 'cancelled', message: 'Cancelled.', actions: [] }) : error;
    } finally {
      running.delete(job);
    }
  }

  // `webContents.ipc` hears no other window, which leaves only this window's frames to tell apart.
  const { ipc } = window.webContents;
  ipc.handle(CHANNELS.call, (event, request: unknown) =>
    toResult(() => {
      if (!isStudioFrame(event)) throw refusal('it did not come from the studio');
      return run(request);
    }),
  );
  ipc.on(CHANNELS.cancel, (event, job: unknown) => {
    if (isStudioFrame(event) && typeof job === 'number') running.get(job)?.controller.abort();
  });
  return async () => {
    for (const { controller } of running.values()) controller.abort();
    await Promise.allSettled([...running.values()].map(({ ended }) => ended));
  };
}

function isStudioFrame({ sender, senderFrame }: Electron.IpcMainEvent | Electron.IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url === STUDIO_URL;
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refusal(z.prettifyError(parsed.error));
  return parsed.data;
}

function refusal(why: string): FailureError {
  return new FailureError({ code: 'studio.refused', message: `A request was refused: ${why}`, actions: [] });
}
