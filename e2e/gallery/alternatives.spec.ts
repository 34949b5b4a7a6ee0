import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../studio/fixture';
import { ROOT } from '../support';
import { expectAccessible } from '../support/accessible';
import { landingPage } from '../support/pages';

test('the command line pours a page into phone designs, with a pitch sheet', async ({ cli, folder }) => {
  const content = join(ROOT, 'resources/sample/content/index.html');
  const { code, stdout, stderr } = await cli(
    ...['alternatives', content, '--out', 'out', '--count', '3', '--layout-device', 'phone', '--pitch', 'pitch.pdf'],
  );
  expect(code).toBe(0);
  expect(stderr).toContain('only 2');
  expect(stdout).toMatch(/^([01]\.\d\d {2}out.\w+\.html\n){2}$/);
  expect(await readdir(join(folder, 'out'))).toEqual(['nightcap.html', 'pocket.html']);
  const html = await readFile(join(folder, 'out/pocket.html'), 'utf8');
  expect(html).toContain('Fruit tree pruning');
  expect(html).not.toContain('Daytrip');
  // The cover, the original and two directions.
  expect((await readFile(join(folder, 'pitch.pdf'), 'latin1')).match(/\/Type \/Page\b/g)).toHaveLength(4);
  expect((await cli('alternatives', content, '--out', 'out', '--count', '0')).code).toBe(2);
});

test('a designer makes alternatives, compares two, pitches them and opens one', async ({ start, folder }) => {
  test.slow();
  const { page, button } = start;
  await writeFile(join(folder, 'client.html'), landingPage('Client', 5).replace('ClientTitle', 'Fish &lt;b&gt; Chips'));
  await button('Alternatives').click();
  await start.answerDialogs(join(folder, 'client.html'));
  await button('Browse…').click();
  await page.getByRole('radio', { name: '3', exact: true }).click();
  await button('Make alternatives').click();

  const list = page.getByRole('list', { name: 'Alternatives' });
  const cards = list.getByRole('listitem');
  await expect(cards).toHaveCount(3, { timeout: 60_000 });
  await expect(cards.first().frameLocator('iframe').getByText('ClientCard4')).toBeAttached();
  await expect(cards.first().frameLocator('iframe').locator('html')).toHaveJSProperty('clientWidth', 1280);
  for (const place of [0, 2]) await cards.nth(place).locator('label').click();
  await expectAccessible(page);

  await button('Compare 2').click();
  await page.getByRole('radio', { name: 'Phone' }).click();
  await expect(page.locator('iframe')).toHaveCount(3);
  await expect(page.frameLocator('iframe[title="Original"]').getByText('ClientHeadline')).toBeVisible();

  await start.answerDialogs(join(folder, 'pitch.html'));
  await start.choose('Pitch sheet', /One HTML file/);
  await expect(page.getByText('Saved pitch.html')).toBeVisible({ timeout: 30_000 });
  const sheet = await readFile(join(folder, 'pitch.html'), 'utf8');
  expect(sheet.match(/data:image\/jpeg/g)).toHaveLength(6);
  expect(sheet).toContain('<h1>Fish &lt;b&gt; Chips</h1>');

  await button('Open in editor').first().click();
  await expect(start.result.getByText('ClientCard4')).toBeAttached({ timeout: 30_000 });
});
