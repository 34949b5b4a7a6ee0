import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { picture } from './pages';

test('finishing: words, pictures, brand, widths, the report and every form of export', async ({ editor, folder }) => {
  const { page, result } = editor;
  const headline = result.getByRole('heading', { level: 1 });

  await test.step('a text is edited in place, and stays text', async () => {
    await headline.dblclick();
    await page.keyboard.type('Fresh <b>bread</b> daily');
    await page.keyboard.press('Enter');
    await expect(editor.inspector.getByRole('textbox', { name: 'Text' })).toHaveValue('Fresh <b>bread</b> daily');
    await editor.settled();
    await expect(headline).toHaveText('Fresh <b>bread</b> daily');
  });

  await test.step('a picture is swapped', async () => {
    const oven = result.getByRole('img', { name: 'The oven' });
    const before = await oven.getAttribute('src');
    await writeFile(join(folder, 'new.svg'), picture('#0a0'));
    await editor.answerDialogs(join(folder, 'new.svg'));
    await oven.dblclick();
    await expect(oven).not.toHaveAttribute('src', before);
    await expect(oven).toHaveJSProperty('naturalWidth', 480);
  });

  await test.step('the brand switches', async () => {
    await page.getByRole('tab', { name: 'Style' }).click();
    await expect(headline).toHaveCSS('font-family', 'sans-serif');
    await page.getByText('Typefaces of the content').click();
    await expect(headline).toHaveCSS('font-family', /^"?serif/);
  });

  await test.step('an edit never shows the page without the brand', async () => {
    await editor.settled();
    const fonts = await page.evaluateHandle(() => {
      const { contentDocument: frame } = document.querySelector('iframe[title="Result"]');
      const seen = new Set();
      const look = () => seen.add(getComputedStyle(frame.querySelector('h1')).fontFamily);
      new MutationObserver(look).observe(frame.documentElement, { childList: true });
      return seen;
    });
    await headline.dblclick();
    await page.keyboard.type('Fresh bread');
    await page.keyboard.press('Enter');
    await expect.poll(() => fonts.evaluate((seen) => seen.size)).toBeGreaterThan(0);
    await editor.settled();
    expect(await fonts.evaluate((seen) => [...seen])).toEqual([expect.stringMatching(/^"?serif/)]);
  });

  await test.step('three widths, and before and after', async () => {
    for (const [name, width] of [
      ['Phone width', 390],
      ['Tablet width', 820],
      ['Desktop width', 1280],
    ]) {
      await page.getByRole('radio', { name }).click();
      await expect.poll(() => headline.evaluate(() => innerWidth)).toBe(width);
    }
    await expect(result.locator('.dark').first()).toHaveCSS('min-height', '400px');
    await editor.button('Before and after').click();
    await expect(page.frameLocator('iframe[title="Before"]').locator('h1')).toHaveText('Bread worth waking for');
    await page.getByRole('slider', { name: 'Before and after' }).press('End');
    await expect(page.locator('.result-before')).toHaveCSS('clip-path', /inset\(0px 0%/);
    await editor.button('Before and after').click();
  });

  await test.step('an entry of the report jumps to its place', async () => {
    await page.getByRole('tab', { name: 'Outline' }).click();
    await editor.row(/^Section: Opening hours/).click();
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Escape');
    await editor.settled();
    await page.getByRole('tab', { name: 'Report' }).click();
    await editor.button(/Opening hours.*Left out by you/).click();
    await expect(editor.inspector.getByRole('heading', { level: 2 })).toContainText('Opening hours');
    await editor.button(/^Put back/).click();
    await expect(result.getByText('Opening hours')).toBeVisible();
  });

  for (const [item, name, file] of [
    ['Folder', 'site', 'site/index.html'],
    ['ZIP archive', 'site.zip', 'site.zip'],
    ['Picture', 'site.png', 'site.png'],
  ]) {
    await editor.answerDialogs(join(folder, name));
    await editor.choose('Export', new RegExp(`^${item}`));
    await expect(page.getByText(`Saved ${name}`, { exact: true })).toBeVisible();
    expect(existsSync(join(folder, file))).toBe(true);
  }
  await editor.app.evaluate(({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.shown = path)));
  await editor.button('Show in folder').last().click();
  await expect.poll(() => editor.app.evaluate(() => globalThis.shown)).toBe(join(folder, 'site.png'));

  await test.step('an export that succeeds at the second try says so', async () => {
    await editor.answerDialogs(join(folder, 'site.png', 'page.html'));
    await editor.choose('Export', /^One HTML file/);
    await expect(page.getByRole('alert')).toContainText('is a file, not a folder');
    await editor.answerDialogs(join(folder, 'second.html'));
    await editor.button('Try again').click();
    await expect(page.getByText('Saved second.html')).toBeVisible();
  });
});
