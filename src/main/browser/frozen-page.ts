import { randomUUID } from 'node:crypto';
import type { Session } from 'electron';
import { ASSET_PATHS, type Device } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import type { Context } from '../context';
import { unlessAborted } from './abort';
import { mediaTypeOf } from './media-types';
import { createGuardedSession } from './sessions';
import { SpareTabs } from './spares';
import { Tab } from './tab';

const ORIGIN = 'https://frozen.invalid';
const POLICY =
  "default-src 'none'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline' data:; " +
  "connect-src 'self' data: blob:; frame-src https: http:; form-action 'none'; base-uri 'none'";

interface Pool {
  session: Session;
  spares: SpareTabs;
}

/** A renderer is slow to free the documents that it has shown, and grows to a gigabyte if it is kept. */
const MAX_LOADS_PER_TAB = 12;

const loads = new WeakMap<Tab, number>();
const pages = new Map<string, string>();
const pools = new WeakMap<AssetStore, Pool>();

/** Shows script-free HTML and its `/assets/…` in a pooled hidden window that has no network. */
export async function withFrozenPage<T>(
  context: Pick<Context, 'assets'>,
  html: string,
  { device = 'desktop', signal }: { device?: Device; signal?: AbortSignal },
  work: (tab: Tab) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const { session, spares } = poolFor(context.assets);
  const tab = (await spares.take()) ?? (await Tab.open(session));
  const url = `${ORIGIN}/${randomUUID()}`;
  const show = async (): Promise<T> => {
    await tab.resize(device);
    await tab.contents.loadURL(url);
    await tab.run('finishLoading');
    return work(tab);
  };
  pages.set(url, html);
  try {
    const result = await unlessAborted(show(), signal ? AbortSignal.any([signal, tab.ended]) : tab.ended);
    loads.set(tab, (loads.get(tab) ?? 0) + 1);
    if (loads.get(tab)! < MAX_LOADS_PER_TAB) spares.keep(Promise.resolve(tab));
    else tab.close();
    return result;
  } catch (error) {
    tab.close();
    throw error;
  } finally {
    pages.delete(url);
  }
}

/** Starts a window now for a `withFrozenPage` that is soon to come. */
export function warmFrozenPage(context: Pick<Context, 'assets'>): void {
  const { session, spares } = poolFor(context.assets);
  if (spares.isEmpty) spares.keep(Tab.open(session));
}

function poolFor(assets: AssetStore): Pool {
  let pool = pools.get(assets);
  if (!pool) {
    pool = { session: createGuardedSession(), spares: new SpareTabs(2) };
    for (const scheme of ['http', 'https']) pool.session.protocol.handle(scheme, ({ url }) => serve(assets, url));
    pools.set(assets, pool);
  }
  return pool;
}

async function serve(assets: AssetStore, url: string): Promise<Response> {
  const html = pages.get(url);
  if (html !== undefined) {
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
    return new Response(html, { headers: { ...headers, 'x-dns-prefetch-control': 'off' } });
  }
  const [path] = url.match(ASSET_PATHS) ?? [];
  // "No content" leaves a frame blank and see-through, where an error would paint it grey.
  if (!path || !url.startsWith(ORIGIN + path)) return new Response(null, { status: 204 });
  const type = mediaTypeOf(path) ?? 'application/octet-stream';
  const headers = {
    'content-type': type === 'text/css' ? 'text/css; charset=utf-8' : type,
    'content-security-policy': "script-src 'none'",
    'cache-control': 'max-age=31536000, immutable',
  };
  return assets.read(path).then(
    (bytes) => new Response(bytes as Uint8Array<ArrayBuffer>, { headers }),
    () => new Response(null, { status: 404 }),
  );
}
