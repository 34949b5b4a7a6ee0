import type { Device } from '../../core/page/snapshot';
import type { Tab } from '../browser/tab';
import { createAddressRule } from './address-rule';
import { requestOnce } from './request';
import type { Site } from './sites/site';

const PLATFORMS: Record<Device, string> = {
  desktop: 'Windows NT 10.0; Win64; x64',
  phone: 'Linux; Android 10; K',
};

/** Lets a tab reach one site: its files from disk, and the network under the address rule. */
export function connectSite(tab: Tab, site: Site, { offline, device }: { offline: boolean; device: Device }): void {
  const { session } = tab.contents;
  session.setUserAgent(userAgent(device));
  tab.contents.setUserAgent(userAgent(device));
  const allows = createAddressRule({
    entry: site.url,
    isFile: Boolean(site.serve),
    offline,
    // Chromium caches the answer, and connects to what it has cached.
    resolve: (hostname) =>
      session.resolveHost(hostname).then(
        ({ endpoints }) => endpoints.map(({ address }) => address),
        () => [],
      ),
  });
  session.webRequest.onBeforeRequest(async ({ url, resourceType }, answer) => {
    const isNavigation = resourceType === 'mainFrame';
    answer({ cancel: !(site.isArchive ? /^https?:/.test(url) : await allows(url, { isNavigation })) });
  });
  const schemes = site.isArchive ? ['http', 'https'] : site.serve ? ['http'] : [];
  for (const scheme of schemes) {
    session.protocol.handle(scheme, async (request) => {
      const served = site.serve?.(request.url);
      if (served) return served;
      if (!(await allows(request.url))) return Response.error();
      const { url, method } = request;
      const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
      const headers = Object.fromEntries(request.headers);
      return requestOnce(session, url, { method, headers, body }).catch(() => Response.error());
    });
  }
}

/** Plain Chrome's, since sites turn away browsers that they do not know. */
function userAgent(device: Device): string {
  const chrome = `Chrome/${parseInt(process.versions.chrome)}.0.0.0${device === 'phone' ? ' Mobile' : ''}`;
  return `Mozilla/5.0 (${PLATFORMS[device]}) AppleWebKit/537.36 (KHTML, like Gecko) ${chrome} Safari/537.36`;
}
