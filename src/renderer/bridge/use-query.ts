import { useEffect, useState } from 'react';
import type { CallName, Contract } from '../../preload/contract';
import type { Output, Sent } from '../../preload/contract/call';
import { reportError } from '../shell/toasts';
import { api } from './api';

/** A call's answer, asked for again when the input or `revision` changes. The last answer stays until the next has come. */
export function useQuery<Name extends CallName>(
  name: Name,
  input: Sent<Contract[Name]>,
  revision = 0,
): [answer: Output<Contract[Name]> | undefined, refresh: () => void] {
  const [answer, setAnswer] = useState<Output<Contract[Name]>>();
  const [round, setRound] = useState(0);
  const json = JSON.stringify(input);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    api(name, JSON.parse(json) as Sent<Contract[Name]>, { signal }).then(
      (value) => signal.aborted || setAnswer(value),
      (error: unknown) => signal.aborted || reportError(error),
    );
    return () => controller.abort();
  }, [name, json, round, revision]);
  return [answer, () => setRound((count) => count + 1)];
}
