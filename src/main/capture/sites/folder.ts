import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FOLDER_ORIGIN } from '../../../core/capture/addresses';
import { LIMITS } from '../../../core/capture/frozen-page';
import { mediaTypeOf } from '../../browser/media-types';
import { extensionOf } from '../sniff';
import type { Site } from './site';

const MAX_LEVELS_UP = 4;
const ASSET_FOLDER = /^_?(assets?|css|styles?|stylesheets|static|dist|vendors?|libs?)\//i;

/** A page on disk, which is given web files from its own site's folder and nothing else. */
export async function openFolder(givenPath: string, suffix: string, page: Buffer): Promise<Site> {
  const path = await realpath(givenPath);
  const root = siteFolderOf(path, page.toString('latin1').replaceAll('\0', ''));
  const pathname = `/${relative(root, path).split(sep).map(encodeURIComponent).join('/')}`;
  const pageType = /\.xhtml$/i.test(path) ? 'application/xhtml+xml' : 'text/html';
  return {
    name: basename(path),
    url: FOLDER_ORIGIN + pathname + suffix,
    recordedUrl: pathToFileURL(givenPath).href + suffix,
    localOrigin: FOLDER_ORIGIN,
    isArchive: false,
    serve(address) {
      const url = new URL(address);
      if (url.origin !== FOLDER_ORIGIN) return undefined;
      if (url.pathname === pathname) return Promise.resolve(respond(page, pageType));
      return serveFile(root, url.pathname).catch(() => new Response(null, { status: 404 }));
    },
  };
}

/**
 * The page's folder, or one above it that the page reaches for and that is plainly the same site: it has a home page,
 * or the page's stylesheet in a folder of assets. Never a folder that holds a person's other things.
 */
function siteFolderOf(path: string, html: string): string {
  const addresses = [...html.matchAll(/(?:href|src)\s*=\s*["']?((?:\.\.\/)+|\/(?!\/))([^"'\s>?#]*)/gi)];
  let [root, folder] = [dirname(path), dirname(path)];
  for (let level = 1; level <= MAX_LEVELS_UP && !isShared(folder) && !isShared(dirname(folder)); level++) {
    folder = dirname(folder);
    const reached = addresses
      .filter(([, up, rest]) => (up === '/' ? !existsSync(join(root, rest!)) : up!.length === 3 * level))
      .map(([, , rest]) => rest!)
      .filter((rest) => !rest.includes('..') && existsSync(join(folder, rest)));
    const hasHomePage = ['index.html', 'index.htm'].some((name) => existsSync(join(folder, name)));
    if (reached.some((rest) => hasHomePage || (ASSET_FOLDER.test(rest) && rest.endsWith('.css')))) root = folder;
  }
  return root;
}

function isShared(folder: string): boolean {
  const personal = ['Desktop', 'Documents', 'Downloads'].map((name) => join(homedir(), name));
  return dirname(folder) === folder || [homedir(), dirname(homedir()), tmpdir(), ...personal].includes(folder);
}

async function serveFile(root: string, pathname: string): Promise<Response> {
  const path = await realpath(join(root, decodeURIComponent(pathname)));
  // This refuses hidden files and, since ".." starts with a dot too, whatever a symbolic link reaches outside.
  const isInside =
    path.startsWith(root) &&
    !relative(root, path)
      .split(sep)
      .some((part) => part.startsWith('.'));
  const found = await stat(path);
  if (!isInside || !found.isFile()) return new Response(null, { status: 403 });
  if (found.size > LIMITS.assetBytes) return new Response(null, { status: 413 });
  const bytes = await readFile(path);
  // "Save page as" writes `app.js.download`, and names such as `css2` or `photo` for addresses with no extension.
  const isSaved = /_files$/.test(dirname(path));
  const type =
    mediaTypeOf(path.replace(/(?<=\.js)\.[^.]+$/, '')) ?? mediaTypeOf(extensionOf(bytes) ?? (isSaved ? 'css' : ''));
  return type ? respond(bytes, type) : new Response(null, { status: 403 });
}

function respond(bytes: Buffer, type: string): Response {
  const charset = type.startsWith('text/') && charsetOf(bytes);
  const headers = { 'content-type': charset ? `${type}; charset=${charset}` : type };
  return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
}

/** An editor that saves in another encoding leaves the old declaration, so the bytes outrank it. Else Chromium decides. */
function charsetOf(bytes: Buffer): string | undefined {
  const isIso2022 = bytes.includes(0x1b);
  if (isUtf8(bytes)) return isIso2022 ? undefined : 'utf-8';
  const text = bytes.toString('latin1');
  return /charset\W+utf-?8/i.test(text) && !/[\xc2-\xf4][\x80-\xbf]/.test(text) ? 'windows-1252' : undefined;
}
