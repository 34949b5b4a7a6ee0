import { randomUUID } from 'node:crypto';
import type { Session } from 'electron';
import { ASSET_PATHS, type Device } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import type { Context } from '../context';
import { unlessAborted } from './abort';
import { mediaTypeOf } from './media-types';
import { createGuardedSession } from './sessions';
import { Tab } from './tab';

const ORIGIN = 'https://frozen.invalid';
const POLICY =
  "default-src 'none'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline' data:; " +
  "connect-src 'self' data: blob:; frame-src https: http:; form-action 'none'; base-uri 'none'";
const MAX_IDLE_TABS = 2;
const IDLE_MS = 60_000;

const pages = new Map<string, string>();
const sessions = new WeakMap<AssetStore, Session>();
const idleTabs = new Set<{ tab: Promise<Tab>; session: Session; timer: NodeJS.Timeout }>();

/** Shows script-free HTML and its `/assets/…` in a pooled hidden window that has no network. */
export async function withFrozenPage<T>(
  context: Pick<Context, 'assets'>,
  html: string,
  { device = 'desktop', signal }: { device?: Device; signal?: AbortSignal },
  work: (tab: Tab) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const session = sessionFor(context.assets);
  const tab = await takeTab(session);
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
    keepTab(session, Promise.resolve(tab));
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
  const session = sessionFor(context.assets);
  if (![...idleTabs].some((idle) => idle.session === session)) keepTab(session, Tab.open(session));
}

async function takeTab(session: Session): Promise<Tab> {
  for (const idle of idleTabs) {
    if (idle.session !== session) continue;
    idleTabs.delete(idle);
    clearTimeout(idle.timer);
    const tab = await idle.tab;
    if (!tab.ended.aborted) return tab;
    tab.close();
  }
  return Tab.open(session);
}

function keepTab(session: Session, tab: Promise<Tab>): void {
  // A tab that failed to open is reported to whoever takes it.
  tab.catch(() => {});
  const retire = (): void => {
    idleTabs.delete(idle);
    tab.then((open) => open.close()).catch(() => {});
  };
  const idle = { tab, session, timer: setTimeout(retire, idleTabs.size < MAX_IDLE_TABS ? IDLE_MS : 0).unref() };
  idleTabs.add(idle);
}

function sessionFor(assets: AssetStore): Session {
  let session = sessions.get(assets);
  if (!session) {
    session = createGuardedSession();
    for (const scheme of ['http', 'https']) session.protocol.handle(scheme, ({ url }) => serve(assets, url));
    sessions.set(assets, session);
  }
  return session;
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
