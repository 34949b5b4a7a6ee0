import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, type Session } from 'electron';
import { ASSET_PATHS } from '../../core/page/snapshot';
import { createGuardedSession } from '../browser/sessions';
import type { Context } from '../context';

// A reserved name that never resolves: the session answers for it from disk.
const ORIGIN = 'https://studio.invalid';
export const STUDIO_URL = `${ORIGIN}/index.html`;
export const FRAME_URL = `${ORIGIN}/frame`;

const LOCKED = "default-src 'none'; base-uri 'none'; form-action 'none'";
// The one `<style>` that React Aria adds, for touch screens.
const PRESS_STYLE = "'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='";
const STUDIO_POLICY = `${LOCKED}; script-src 'self'; style-src 'self' ${PRESS_STYLE}; font-src 'self'; img-src 'self' data:; connect-src ${ORIGIN}/assets/; frame-src ${FRAME_URL}`;
const PAGE_POLICY = `${LOCKED}; style-src 'self' 'unsafe-inline' data:; font-src 'self' data:; img-src 'self' data:; media-src 'self'`;

const ASSET_TYPES: Record<string, string> = { '.css': 'text/css; charset=utf-8', '.svg': 'image/svg+xml' };
const APP_TYPES: Record<string, string> = { ...ASSET_TYPES, '.html': 'text/html', '.js': 'text/javascript' };

/** A session that knows the studio's own files, the library's assets and an empty frame for pages, and no network. */
export function studioSession(context: Context): Session {
  const studio = createGuardedSession();
  studio.setSpellCheckerEnabled(false);
  studio.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !url.startsWith(`${ORIGIN}/`) }));
  studio.protocol.handle('https', ({ url }) =>
    answer(context, new URL(url)).catch(() => new Response(null, { status: 404 })),
  );
  return studio;
}

async function answer(context: Context, { pathname, searchParams }: URL): Promise<Response> {
  if (ORIGIN + pathname === FRAME_URL) {
    return respond(searchParams.has('quirks') ? '<html>' : '<!doctype html>', 'text/html; charset=utf-8', PAGE_POLICY);
  }
  if (pathname.match(ASSET_PATHS)) {
    // Chromium tells pictures and fonts by their bytes. No asset is ever given a type that could run.
    const response = respond(
      await context.assets.read(pathname),
      ASSET_TYPES[extname(pathname)],
      `${PAGE_POLICY}; sandbox`,
    );
    response.headers.set('cache-control', 'max-age=31536000, immutable');
    return response;
  }
  // A parsed URL has no `..` left in its path.
  const file = await readFile(join(app.getAppPath(), 'out/renderer', pathname));
  return respond(file, APP_TYPES[extname(pathname)], STUDIO_POLICY);
}

function respond(body: string | Buffer, type = 'application/octet-stream', policy: string): Response {
  const headers = { 'content-type': type, 'content-security-policy': policy, 'x-content-type-options': 'nosniff' };
  return new Response(body as BodyInit, { headers });
}
