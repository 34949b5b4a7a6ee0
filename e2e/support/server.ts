import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

/** A folder to serve, or a table from path to body or handler. */
export type Site = string | Record<string, string | Uint8Array | RequestListener>;

export interface Server {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  url: string;
  /** The path of each request so far. */
  requests: string[];
  close(): void;
}

const TYPES: Record<string, string> = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

export async function startServer(site: Site): Promise<Server> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    requests.push(pathname);
    const body = typeof site === 'string' ? await fileAt(site, pathname) : site[pathname];
    if (typeof body === 'function') return body(request, response);
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}

function fileAt(folder: string, pathname: string) {
  const path = join('/', decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '');
  return readFile(join(folder, path)).catch(() => undefined);
}
