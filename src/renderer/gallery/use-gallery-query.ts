import { useEffect, useEffectEvent } from 'react';
import { useQuery } from '../bridge/use-query';
import type { CallName, Contract } from '../../preload/contract';
import type { Output, Sent } from '../../preload/contract/call';
import { useGallery } from './gallery-state';

/** A call's answer, asked for again whenever the gallery changes. */
export function useGalleryQuery<Name extends CallName>(
  name: Name,
  input: Sent<Contract[Name]>,
): Output<Contract[Name]> | undefined {
  const [answer, refresh] = useQuery(name, input);
  const askAgain = useEffectEvent(refresh);
  useEffect(() => useGallery.subscribe((now, before) => now.revision !== before.revision && askAgain()), []);
  return answer;
}
