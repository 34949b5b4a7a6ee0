import { useEffect, useEffectEvent } from 'react';
import { unwrap } from '../../core/failure';
import type { JobOptions } from '../../core/job';
import type { Bridge } from '../../preload/bridge';
import type { CallName, Contract, Events } from '../../preload/contract';
import type { Output, Sent } from '../../preload/contract/call';

const { bridge } = window as unknown as { bridge: Bridge };

let jobCount = 0;

/** Makes a call of the contract. An expected failure is thrown as a `FailureError`. */
export async function api<Name extends CallName>(
  name: Name,
  input: Sent<Contract[Name]>,
  { signal, onProgress }: JobOptions = {},
): Promise<Output<Contract[Name]>> {
  signal?.throwIfAborted();
  const job = ++jobCount;
  const cancel = (): void => bridge.cancel(job);
  signal?.addEventListener('abort', cancel);
  const stopListening =
    onProgress && onEvent('app.progress', (event) => event.job === job && onProgress(event.progress));
  try {
    return unwrap(await bridge.call({ name, input, job })) as Output<Contract[Name]>;
  } finally {
    signal?.removeEventListener('abort', cancel);
    stopListening?.();
  }
}

/** Returns the way to stop listening. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => unknown,
): () => void {
  return bridge.listen((heard, payload) => {
    if (heard === name) listener(payload as Events[Name]);
  });
}

export function useEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => unknown): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onEvent(name, (payload) => hear(payload)), [name]);
}

export const pathOf = (file: File): string => bridge.pathOf(file);
