// npm run pictures: retakes the pictures of the README and the guide, from the sample pages.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from '../../e2e/studio/fixture';
import { ROOT } from '../../e2e/support';

test('take the pictures', async ({ start: studio }) => {
  test.setTimeout(120_000);
  const { page } = studio;
  const devtools = await page.context().newCDPSession(page);
  async function take(name: string) {
    await page.mouse.move(700, 20);
    // For the cameras to come to rest and the tiles to be decoded.
    await page.waitForTimeout(1000);
    const options = name.endsWith('.png') ? { format: 'png' } : { format: 'webp', quality: 85 };
    const { data } = await devtools.send('Page.captureScreenshot', options);
    await writeFile(join(ROOT, 'docs/images', name), data, 'base64');
  }

  await studio.resize(1440, 860);
  await studio.button('Try a sample').click();
  await studio.settled();
  await studio.click('content', 'What we can do');
  await take('studio.png');

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.keyboard.press('r');
  await take('review.webp');

  await page.emulateMedia({ colorScheme: 'light' });
  for (const key of ['Escape', 'Escape', 'f', 'b']) await page.keyboard.press(key);
  await page.getByRole('tab', { name: 'Report' }).click();
  await studio.result.locator('body').evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await take('finish.webp');

  await studio.button('Projects').click();
  await take('start.webp');
});
