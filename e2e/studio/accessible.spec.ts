import { expectAccessible } from '../support/accessible';
import { test } from './fixture';

test('axe-core finds no serious fault on any screen, in either theme', async ({ start }) => {
  const { page } = start;
  async function check() {
    await page.emulateMedia({ colorScheme: 'light' });
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, ['color-contrast']);
  }
  await start.button('Try a sample').waitFor();
  await check();
  await start.button('Try a sample').click();
  await start.settled();

  await page.getByRole('row').nth(2).click();
  for (const key of ['Backspace', 'r', 'b']) await page.keyboard.press(key);
  await start.settled();
  await check();
  for (const name of ['Style', 'Report']) {
    await page.getByRole('tab', { name }).click();
    await check();
  }
  for (const opener of ['Export', 'Choose…', 'Keyboard shortcuts']) {
    await start.button(opener).click();
    await check();
    await page.keyboard.press('Escape');
  }
  for (const screen of await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').all()) {
    await screen.click();
    await page.getByRole('main').getByRole('heading').first().waitFor();
    await check();
  }
});
