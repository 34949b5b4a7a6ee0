import { BlockList, isIP } from 'node:net';

/** How near to the designer an address is. */
export type Zone = 'loopback' | 'private' | 'public';

function listOf(...subnets: string[]): BlockList {
  const list = new BlockList();
  for (const [address, prefix] of subnets.map((subnet) => subnet.split('/') as [string, string])) {
    list.addSubnet(address, Number(prefix), address.includes(':') ? 'ipv6' : 'ipv4');
  }
  return list;
}

const LOOPBACK = listOf('127.0.0.0/8', '0.0.0.0/8', '::/127');
const PRIVATE = listOf(
  '10.0.0.0/8',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '224.0.0.0/3',
  'fc00::/7',
  'fe80::/9',
  'ff00::/8',
);
const NEAREST_FIRST: Zone[] = ['loopback', 'private', 'public'];

/** The zone of a URL's hostname or of an IP address, or nothing if only DNS can tell. */
export function zoneOfHost(hostname: string): Zone | undefined {
  if (/(^|\.)localhost\.?$/.test(hostname)) return 'loopback';
  const address = hostname.replace(/^\[|\]$/g, '');
  if (!isIP(address)) return undefined;
  const family = isIP(address) === 6 ? 'ipv6' : 'ipv4';
  return LOOPBACK.check(address, family) ? 'loopback' : PRIVATE.check(address, family) ? 'private' : 'public';
}

export interface RuleOptions {
  /** The address that the designer gave, or that a file is served from. */
  entry: string;
  isFile: boolean;
  offline: boolean;
  /** The IP addresses of a host name; none if it has none. */
  resolve: (hostname: string) => Promise<string[]>;
}

export type AddressRule = (address: string, options?: { isNavigation: boolean }) => Promise<boolean>;

/** A page may ask for what is as far from the designer as it is, or further, and never for a file. */
export function createAddressRule({ entry, isFile, offline, resolve }: RuleOptions): AddressRule {
  const distancesOf = async (hostname: string): Promise<number[]> => {
    const addresses = zoneOfHost(hostname) ? [hostname] : await resolve(hostname);
    const zones = addresses.length ? addresses.map(zoneOfHost) : ['public' as const];
    return zones.map((zone) => NEAREST_FIRST.indexOf(zone ?? 'public'));
  };
  const start = new URL(entry);
  let entryDistance: Promise<number> | undefined;
  /** Set while the window shows another site than the one entered. */
  let visitedDistance: number | undefined;

  return async (address, { isNavigation } = { isNavigation: false }) => {
    const { protocol, hostname, origin } = new URL(address);
    if (/^(data|blob|about):$/.test(protocol)) return true;
    if (!/^(http|ws)s?:$/.test(protocol)) return false;
    if (offline) return zoneOfHost(hostname) === 'loopback';
    // A name with several addresses counts as the furthest when it asks, and as the nearest when it is asked for.
    entryDistance ??= distancesOf(start.hostname).then((distances) => Math.max(...distances));
    const distances = await distancesOf(hostname);
    // A file may be a stranger's: it gets the designer's own servers, but not the rest of their network.
    if (isFile) return !distances.includes(NEAREST_FIRST.indexOf('private'));
    // A login on another site ends by sending the visitor back.
    const isReturn = isNavigation && origin === start.origin;
    const isAllowed = Math.min(...distances) >= ((isReturn ? undefined : visitedDistance) ?? (await entryDistance));
    if (isAllowed && isNavigation) visitedDistance = isReturn ? undefined : Math.max(...distances);
    return isAllowed;
  };
}
