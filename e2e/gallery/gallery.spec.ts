import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execute, expect, test } from '../studio/fixture';
import { expectAccessible } from '../support/accessible';
import { landingPage } from '../support/pages';

const NIGHT = 'body { background: #101030; color: #ffd080; font-family: serif }';
const PAGES = {
  day: landingPage('Day', 3),
  dusk: landingPage('Dusk', 2, NIGHT),
  night: landingPage('Night', 4, NIGHT),
};

async function savePages(folder: string) {
  await mkdir(join(folder, 'pages'));
  for (const [name, html] of Object.entries(PAGES)) await writeFile(join(folder, 'pages', `${name}.html`), html);
}

test('the command line adds what it can, and ranks by distance', async ({ cli, folder }) => {
  await savePages(folder);
  const added = await cli(
    'gallery',
    'add',
    'pages/day.html',
    'pages/gone.html',
    './pages/dusk.html',
    'pages/night.html',
  );
  expect(added.code).toBe(1);
  expect(added.stdout.match(/\w+(?=\.html)/g)).toEqual(['day', 'dusk', 'night']);
  expect(added.stderr).toContain('pages/gone.html was not added');

  const rank = async (page) => JSON.parse((await cli('gallery', 'rank', page, '--json')).stdout);
  const [fromNight, fromDay] = [await rank('pages/night.html'), await rank('pages/day.html')];
  expect(fromNight.map(({ source }) => source)).toEqual(['pages/night.html', './pages/dusk.html', 'pages/day.html']);
  expect(fromNight[0].distance).toBe(0);
  expect(fromDay).toContainEqual({ source: 'pages/night.html', distance: fromNight[2].distance });
  expect((await cli('gallery', 'rank', 'pages/day.html', '--look', '2')).code).toBe(2);
});

test('a designer imports, sorts, tags, searches, removes and uses designs', async ({ start, folder, dataDir }) => {
  test.slow();
  const { page, button } = start;
  const titles = page.getByRole('list', { name: 'Designs' }).locator('strong');
  await savePages(folder);
  await button('Gallery').click();
  await expect(page.getByText('14 designs', { exact: true })).toBeVisible({ timeout: 90_000 });
  await button('For phones').click();
  await expect(titles).toHaveText(['Nightcap', 'Pocket']);

  await button('Added by you').click();
  await button('Add pages').click();
  await start.answerDialogs(join(folder, 'pages'));
  await button('Choose a folder').click();
  await button('Add').click();
  await expect(page.getByText('Added 3 designs')).toBeVisible({ timeout: 30_000 });

  await button(/^NightTitle/).click({ position: { x: 20, y: 20 } });
  const inspector = page.getByRole('complementary', { name: 'Design' });
  await expect(inspector).toContainText('#101030');
  await button('Sort by distance from this').click();
  await expect(titles).toHaveText(['NightTitle', 'DuskTitle', 'DayTitle']);
  await page.getByRole('radio', { name: 'Farthest' }).click();
  await expect(titles).toHaveText(['DayTitle', 'DuskTitle', 'NightTitle']);
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('listitem').filter({ hasText: 'DayTitle' })).toContainText(/0\.[01]\d/);
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Add a tag' }).fill('Moody');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Search the gallery' }).fill('moody');
  await expect(titles).toHaveText(['NightTitle']);

  await button('Remove from the gallery').click();
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await button('Undo').click();
  await expect(titles).toHaveText(['NightTitle']);

  await test.step('an import that succeeds at the second try says so', async () => {
    execute(dataDir, "CREATE TRIGGER refusal BEFORE INSERT ON designs BEGIN SELECT RAISE(ABORT, 'Refused'); END");
    await button('Add pages').click();
    await page.getByRole('textbox', { name: 'Pages' }).fill(join(folder, 'pages/day.html'));
    await button('Add').click();
    await expect(page.getByRole('alert')).toContainText('Refused');
    execute(dataDir, 'DROP TRIGGER refusal');
    await button('Try again').click();
    await expect(page.getByText('Added 1 design')).toBeVisible();
  });

  await button('Use as layout').click();
  await expect(start.slot('Layout')).toContainText('NightTitle');
});

test('the grid animates a pixel only while it scrolls, and draws thumbnails by the hundred', async ({ start }) => {
  test.slow();
  const { page, button } = start;
  await button('Gallery').click();
  await expect(page.getByText('14 designs', { exact: true })).toBeVisible({ timeout: 90_000 });
  const countPulses = () =>
    page.evaluate(
      () => document.getAnimations().filter(({ effect }) => (effect as KeyframeEffect).target === document.body).length,
    );
  const scrollAndCount = async () => {
    await page.locator('.gallery-scroller').evaluate((scroller) => scroller.scrollBy(0, scroller.scrollTop ? -9 : 9));
    return countPulses();
  };
  await expect.poll(scrollAndCount).toBe(1);
  await expect.poll(countPulses).toBe(0);

  // Each visit decodes the thumbnails anew, and so the decoding worker comes to be replaced.
  const canvases = page.locator('.gallery-card canvas');
  const isDrawn = (all) => all.length > 2 && all.every((canvas) => canvas.toDataURL().length > 5000);
  for (let decoded = 0; decoded < 250; decoded += (await canvases.count()) - 2) {
    await button('For phones').click();
    await expect(canvases).toHaveCount(2);
    await button('All designs').click();
    await expect.poll(() => canvases.evaluateAll(isDrawn)).toBe(true);
  }
});
