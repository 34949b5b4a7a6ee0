import type { Session } from 'electron';
import type { Device } from '../../core/page/snapshot';
import { createGuardedSession } from '../browser/sessions';
import { mayRequest, zoneOfAddresses, zoneOfHost, type Zone } from './address-rule';
import type { Site } from './sites/site';

const PLATFORMS: Record<Device, string> = {
  desktop: 'Windows NT 10.0; Win64; x64',
  phone: 'Linux; Android 10; K',
};

/** Wiped, or about to be. */
const spareSessions: Promise<Session>[] = [];

/** A session that serves one site under the address rule. It is wiped when it is released. */
export async function leaseSession(
  site: Site,
  { offline, device }: { offline: boolean; device: Device },
): Promise<{ session: Session; release: () => void }> {
  const session = await (spareSessions.shift() ?? createGuardedSession());
  session.setUserAgent(userAgent(device));
  const allows = requestRule(session, site, offline);
  session.webRequest.onBeforeRequest(({ url }, answer) => void allows(url).then((ok) => answer({ cancel: !ok })));
  const schemes = site.isArchive ? ['http', 'https'] : site.serve ? ['http'] : [];
  for (const scheme of schemes) {
    session.protocol.handle(scheme, async (request) => {
      const served = site.serve?.(request.url);
      if (served) return served;
      if (!(await allows(request.url))) return Response.error();
      return session.fetch(request, { bypassCustomProtocolHandlers: true }).catch(() => Response.error());
    });
  }
  const release = (): void => {
    session.webRequest.onBeforeRequest((_request, answer) => answer({ cancel: true }));
    for (const scheme of schemes) session.protocol.unhandle(scheme);
    const wiping = [session.closeAllConnections(), session.clearData(), session.clearAuthCache()];
    spareSessions.push(Promise.all(wiping).then(() => session, createGuardedSession));
  };
  return { session, release };
}

/** Plain Chrome's, since sites turn away browsers that they do not know. */
function userAgent(device: Device): string {
  const chrome = `Chrome/${parseInt(process.versions.chrome)}.0.0.0${device === 'phone' ? ' Mobile' : ''}`;
  return `Mozilla/5.0 (${PLATFORMS[device]}) AppleWebKit/537.36 (KHTML, like Gecko) ${chrome} Safari/537.36`;
}

function requestRule(session: Session, site: Site, offline: boolean): (url: string) => Promise<boolean> {
  // Chromium caches the answer, so the connection goes to an address that was checked.
  const zoneOf = async (hostname: string): Promise<Zone> =>
    zoneOfHost(hostname) ??
    session.resolveHost(hostname).then(
      ({ endpoints }) => zoneOfAddresses(endpoints.map(({ address }) => address)),
      () => 'public',
    );
  let pageZone: Promise<Zone> | undefined;
  return async (address) => {
    const { protocol, hostname } = new URL(address);
    if (/^(data|blob|about):$/.test(protocol)) return true;
    if (!/^(http|ws)s?:$/.test(protocol)) return false;
    if (site.isArchive) return protocol.startsWith('http');
    if (offline) return zoneOfHost(hostname) === 'loopback';
    const page = await (pageZone ??= zoneOf(new URL(site.url).hostname));
    return page === 'loopback' || mayRequest(page, await zoneOf(hostname));
  };
}
