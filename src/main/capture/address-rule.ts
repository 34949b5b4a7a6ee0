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

/** A name with several addresses is as near as the nearest of them. */
export function zoneOfAddresses(addresses: string[]): Zone {
  return NEAREST_FIRST.find((zone) => addresses.some((address) => zoneOfHost(address) === zone)) ?? 'public';
}

/** A page may ask for what is as far from the designer as it is, or further. */
export function mayRequest(page: Zone, target: Zone): boolean {
  return NEAREST_FIRST.indexOf(target) >= NEAREST_FIRST.indexOf(page);
}
