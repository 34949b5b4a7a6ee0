import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../studio/fixture';
import { expectAccessible } from '../support/accessible';

const cell = (_, index) =>
  `<div><h2>Cell ${index + 1}</h2><p>About &lt;/script&gt; ${index + 1}</p><a href="https://shop.example/${index + 1}">More</a></div>`;
/** Two screens of nine cells. */
const GRID = `<!doctype html><title>Grid</title>
  <style>
    body { display: grid; grid: auto-flow 250px / 1fr 1fr 1fr; gap: 16px; margin: 8px }
    div { padding: 16px; background: #def }
  </style>${Array.from({ length: 18 }, cell).join('')}`;

test('the command line prints each screen and its regions in page pixels', async ({ cli, folder }) => {
  await writeFile(join(folder, 'grid.html'), GRID);
  const { stdout } = await cli('keypad', 'grid.html', '--json', '-o', 'keypad.html');
  const { width, height, screens } = JSON.parse(stdout);
  expect([width, height]).toEqual([1280, 1596]);
  expect(screens.map(({ regions }) => regions.map(({ key }) => key).join(''))).toEqual(['123456789', '123456789']);
  expect(screens[1].regions[0]).toMatchObject({ x: 0, y: screens[0].height });
  expect(await readFile(join(folder, 'keypad.html'), 'utf8')).toContain('Cell 18');
});

test('keys zoom, reflow and go back, in the studio and in the exported file', async ({ start, folder, serve }) => {
  const { app, page, button } = start;
  await writeFile(join(folder, 'grid.html'), GRID);
  await button('Keypad').click();
  await start.answerDialogs(join(folder, 'grid.html'));
  await button('Browse…').click();
  await expect(button(/^Region/)).toHaveCount(9, { timeout: 30_000 });
  await expectAccessible(page);

  async function browse(shown) {
    await shown.keyboard.press('#');
    await shown.keyboard.press('6');
    await expect(shown.getByText('Screen 2 of 2 › 6')).toBeVisible();
    await shown.keyboard.press('*');
    await expect(shown.getByRole('article')).toHaveText('Cell 15About </script> 15More');
    await shown.keyboard.press('0');
    await shown.getByRole('button', { name: 'Region 1' }).click();
    await expect(shown.getByRole('article')).toContainText('Cell 10');
  }
  await browse(page);

  await start.answerDialogs(join(folder, 'keypad.html'));
  await button('Export as one HTML file').click();
  await expect(page.getByText('Saved keypad.html')).toBeVisible({ timeout: 30_000 });
  const { url } = await serve(folder);
  const [phone] = await Promise.all([
    app.waitForEvent('window', (opened) =>
      opened.waitForURL(`${url}/keypad.html`).then(
        () => true,
        () => false,
      ),
    ),
    app.evaluate(
      ({ BrowserWindow }, address) => new BrowserWindow({ width: 390, height: 700 }).loadURL(address),
      `${url}/keypad.html`,
    ),
  ]);
  await browse(phone);
  await expect(phone.getByRole('link')).toHaveAttribute('href', 'https://shop.example/10');
  await phone.goBack();
  await expect(phone.getByRole('button', { name: /^Region/ })).toHaveCount(9);
  await phone.close();
});
