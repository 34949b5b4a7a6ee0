import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, savedEdits, test } from './fixture';

test('the whole job with the keyboard alone, review included', async ({ start, sites, dataDir, folder }) => {
  const { page, result } = start;
  const { keyboard } = page;
  async function tabTo(target: Locator) {
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element.contains(document.activeElement))) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  for (const [label, address] of [
    ['Content address', sites.content],
    ['Layout address', sites.layout],
  ]) {
    await tabTo(page.getByRole('textbox', { name: label }));
    await keyboard.type(address);
    await keyboard.press('Enter');
  }
  await start.settled();

  await tabTo(page.getByRole('treegrid'));
  await keyboard.press('Home');
  for (let row = 0; row < 3; row++) await keyboard.press('ArrowDown');
  await expect(start.row(/^Section: Our story/)).toHaveAttribute('aria-selected', 'true');
  await tabTo(start.button('Choose…'));
  await keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Find in the layout' })).toBeFocused();
  await keyboard.type('crew');
  await keyboard.press('Enter');
  await expect(result.locator('.pink', { hasText: 'Our story' })).toBeVisible();

  const review = start.slot('Review');
  await keyboard.press('r');
  for (const [index, key] of ['m', 's', 'n', 'm', 'm'].entries()) {
    await expect(review).toContainText(`Review${index} of`);
    await keyboard.press(key);
    await start.settled();
  }
  await keyboard.press('m');
  await expect(review.getByRole('textbox', { name: 'Why?' })).toBeFocused();
  await keyboard.type('Same place on both pages');
  await keyboard.press('Enter');
  await expect(review.getByRole('button', { name: /^Skip/ })).toBeVisible();
  await keyboard.press('Escape');
  await expect(review).toBeHidden();
  await start.settled();
  const edits = savedEdits(dataDir);
  expect(edits.map(({ kind }) => kind)).toEqual(['match', 'confirm', 'no-match', 'confirm', 'confirm', 'confirm']);
  expect(edits.at(-1).reason).toBe('Same place on both pages');

  await keyboard.press('Control+/');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Leave this out');
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await start.answerDialogs(join(folder, 'keys.html'));
  await keyboard.press('Control+e');
  await expect(page.getByText('Saved keys.html')).toBeVisible();
  expect(await readFile(join(folder, 'keys.html'), 'utf8')).toContain('Two sisters opened the shop');
});

test('a plain key that reaches the native menu, as on macOS, does nothing', async ({ editor }) => {
  const review = editor.page.getByRole('region', { name: 'Review' });
  await editor.nativeMenu('review', { triggeredByAccelerator: true });
  await editor.nativeMenu('shortcuts', { triggeredByAccelerator: true });
  await expect(editor.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await editor.page.keyboard.press('Escape');
  await expect(editor.page.getByRole('dialog')).toBeHidden();
  await expect(review).toBeHidden();
  await editor.nativeMenu('review');
  await expect(review).toBeVisible();
});
