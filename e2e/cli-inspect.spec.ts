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

test('match pairs the two headlines, with either search', async ({ cli, serve }) => {
  const { url } = await serve({ '/content': landingPage('Client', 4), '/layout': landingPage('Theme', 3) });
  const pages = [`${url}/content`, `${url}/layout`];
  const headlines = [];
  for (const page of pages) {
    const { root } = JSON.parse((await cli('segment', page, '--json')).stdout);
    headlines.push(flatten(root).find(({ role }) => role === 'heading').id);
  }
  for (const search of ['default', 'metropolis']) {
    const { cost, searchMs, edges } = JSON.parse((await cli('match', ...pages, '--json', '--search', search)).stdout);
    expect(Number.isFinite(cost) && searchMs > 0).toBe(true);
    expect(edges).toContainEqual(expect.objectContaining({ content: headlines[0], layout: headlines[1] }));
  }
});
