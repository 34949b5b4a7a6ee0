import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { landingPage } from './support/pages';

const flatten = (region) => [region, ...region.children.flatMap(flatten)];

test('segment prints nested regions and draws them at the size of the page', async ({ cli, serve, folder }) => {
  const { url } = await serve({ '/': landingPage('Client', 4) });
  const { code, stdout, stderr } = await cli('segment', url, '--json', '-o', 'overlay.png');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });

  const { width, height, root } = JSON.parse(stdout);
  expect(root).toMatchObject({ id: 0, role: 'page', box: { x: 0, y: 0, width: 1280, height } });
  expect(flatten(root).filter(({ role }) => role === 'item')).toHaveLength(4);
  const png = readFileSync(join(folder, 'overlay.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([width, height]);
});
