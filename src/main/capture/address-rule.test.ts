import { expect, test } from 'vitest';
import { createAddressRule, zoneOfHost } from './address-rule';

const DNS = {
  'site.example': ['203.0.113.5'],
  'cdn.example': ['2001:db8::1'],
  'intranet.example': ['10.1.2.3'],
  'disguised.example': ['127.0.0.1'],
  'both.example': ['203.0.113.6', '127.0.0.1'],
};
const ruleFor = (entry, options = {}) =>
  createAddressRule({ entry, isFile: false, offline: false, resolve: async (host) => DNS[host] ?? [], ...options });
const NAVIGATION = { isNavigation: true };

test.each([
  [
    'loopback',
    ['localhost', 'app.localhost.', '127.9.9.9', '2130706433', '0x7f.1', '0', '[::1]', '[::]', '[::ffff:127.0.0.1]'],
  ],
  [
    'private',
    ['10.0.0.1', '172.31.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '[fd00::1]', '[fe80::1]', '[::ffff:a00:1]'],
  ],
  ['public', ['203.0.113.5', '172.32.0.1', '[2001:db8::1]']],
  [undefined, ['site.example', 'localhost.site.example']],
])('knows %s addresses in every spelling', (zone, hosts) => {
  for (const host of hosts) expect(zoneOfHost(new URL(`http://${host}`).hostname), host).toBe(zone);
});

test.each([
  ['https://site.example', 'https://cdn.example/a.css', true],
  ['https://site.example', 'http://localhost:3000', false],
  ['https://site.example', 'ws://192.168.0.1', false],
  ['https://site.example', 'https://intranet.example', false],
  ['https://site.example', 'https://disguised.example', false],
  ['https://site.example', 'https://both.example', false],
  ['https://both.example', 'http://localhost', false],
  ['https://intranet.example', 'http://10.0.0.9', true],
  ['https://intranet.example', 'http://localhost', false],
  ['http://localhost:3000', 'http://localhost:4000', true],
  ['http://localhost:3000', 'https://cdn.example', true],
  ['http://localhost:3000', 'file:///notes.txt', false],
])('%s asking for %s: %s', async (entry, address, allowed) => {
  expect(await ruleFor(entry)(address)).toBe(allowed);
});

test('a public site reached from a local one is public, and may only send the visitor back', async () => {
  const allows = ruleFor('http://localhost:3000');
  expect(await allows('https://site.example/login', NAVIGATION)).toBe(true);
  expect(await allows('http://localhost:3000/api')).toBe(false);
  expect(await allows('http://localhost:4000/', NAVIGATION)).toBe(false);
  expect(await allows('http://localhost:3000/back', NAVIGATION)).toBe(true);
  expect(await allows('http://localhost:4000/api')).toBe(true);
});

test("a file gets the web and this computer's servers, but not the network around it", async () => {
  const allows = ruleFor('http://saved-page.localhost', { isFile: true });
  const addresses = ['https://cdn.example', 'http://localhost:5173', 'http://192.168.0.1'];
  expect(await Promise.all(addresses.map((address) => allows(address)))).toEqual([true, true, false]);
});

test('offline, only loopback is asked for, and no name is looked up', async () => {
  const allows = ruleFor('http://localhost', { offline: true, resolve: () => expect.unreachable() });
  expect([await allows('http://127.0.0.1:1'), await allows('https://site.example')]).toEqual([true, false]);
});
