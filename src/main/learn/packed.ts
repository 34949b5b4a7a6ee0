import { deflateSync, inflateSync } from 'node:zlib';
import type { Example } from '../../core/learn/example';
import type { Skeleton } from '../../core/learn/skeleton';

/** A training set with each page as deflated JSON, which is how it is stored and passes between threads in no time. */
export interface PackedSet {
  pages: Record<string, Uint8Array>;
  examples: Example[];
}

export const pack = (skeleton: Skeleton): Uint8Array => deflateSync(JSON.stringify(skeleton), { level: 1 });

export const unpack = (packed: Uint8Array): Skeleton => JSON.parse(inflateSync(packed).toString()) as Skeleton;
