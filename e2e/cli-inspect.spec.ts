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
  // A layout's shut drawer is no region, so the ids after it tell how the page was read.
  const drawer = `<a href="#more">More</a><nav id="more" style="position: fixed; top: 0; right: 0; display: none">
    <a href="/hours">Opening hours</a> <a href="/jobs">Jobs</a></nav>`;
  const layout = landingPage('Theme', 3).replace('</header>', `${drawer}</header>`);
  const { url } = await serve({ '/content': landingPage('Client', 4), '/layout': layout });
  const pages = [`${url}/content`, `${url}/layout`];
  const headlineOf = async (...args) => {
    const { root } = JSON.parse((await cli('segment', ...args, '--json')).stdout);
    return flatten(root).find(({ role, closed }) => role === 'heading' && !closed).id;
  };
  const headlines = [await headlineOf(pages[0]), await headlineOf(pages[1], '--layout')];
  expect(await headlineOf(pages[1])).not.toBe(headlines[1]);
  for (const search of ['default', 'metropolis']) {
    const { cost, searchMs, edges } = JSON.parse((await cli('match', ...pages, '--json', '--search', search)).stdout);
    expect(Number.isFinite(cost) && searchMs > 0).toBe(true);
    expect(edges).toContainEqual(expect.objectContaining({ content: headlines[0], layout: headlines[1] }));
  }
});
