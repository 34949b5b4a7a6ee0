import { Readable } from 'node:stream';
import { net, type Session } from 'electron';

export interface RequestOptions {
  method?: string;
  headers: Record<string, string>;
  body?: Buffer;
  signal?: AbortSignal;
}

const MAX_REDIRECTS = 10;
const BODILESS_STATUSES = [204, 205, 304];

/** One request to the web. A redirect is given back and not followed: `session.fetch` would follow it into a file. */
export function requestOnce(session: Session, url: string, options: RequestOptions): Promise<Response> {
  const { method, headers, body, signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (!/^https?:/.test(url)) throw new Error(`${url} is not a web address.`);
    const request = net.request({
      ...{ session, url, method, headers },
      redirect: 'manual',
      credentials: 'include',
      cache: 'force-cache',
      referrerPolicy: 'origin',
      bypassCustomProtocolHandlers: true,
    });
    let stream: Readable | undefined;
    const abort = (): void => {
      request.abort();
      stream?.destroy(signal?.reason);
      reject(signal?.reason);
    };
    signal?.addEventListener('abort', abort, { once: true });
    request.on('error', reject);
    request.on('login', (_challenge, answer) => answer());
    request.on('redirect', (status, _method, location) => {
      resolve(new Response(null, { status, headers: { location } }));
      request.abort();
    });
    request.on('response', (response) => {
      stream = response as unknown as Readable;
      try {
        const status = response.statusCode;
        const content = BODILESS_STATUSES.includes(status) ? null : (Readable.toWeb(stream) as ReadableStream);
        const pairs = Object.entries(response.headers).map(([name, value]) => [name, encodeHeader(value)]);
        resolve(new Response(content, { status, headers: Object.fromEntries(pairs) }));
      } catch (error) {
        reject(error);
      }
    });
    request.end(body);
  });
}

export async function requestFollowing(session: Session, url: string, options: RequestOptions): Promise<Response> {
  let response = await requestOnce(session, url, options);
  for (let hop = 0; hop < MAX_REDIRECTS && !response.body && response.headers.has('location'); hop++) {
    response = await requestOnce(session, response.headers.get('location')!, options);
  }
  return response;
}

/** `Headers` takes bytes, where Electron gives decoded text. */
const encodeHeader = (value: string | string[]): string => Buffer.from(String(value)).toString('latin1');
