import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchStudio } from '../support/app';
import { drive } from './driver';
import { column, expect, PRESENT_STEPS, savedEdits, test } from './fixture';
import { bakery, CONTENT_SITE, LAYOUT_SITE } from './pages';

test('a project survives a kill, reopens offline as it was left, and travels as one file', async ({
  serve,
  dataDir,
  folder,
}) => {
  const servers = [await serve(CONTENT_SITE), await serve(LAYOUT_SITE)];
  const first = drive(await launchStudio(dataDir));
  await first.open(servers[0].url, servers[1].url);
  await first.page.getByRole('radio', { name: 'Phone width' }).click();
  await first.click('content', 'Our story');
  await first.click('layout', 'Join the crew');
  await first.settled();
  const left = await first.result.locator('body').innerHTML();
  const killed = first.app.process();
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  for (const server of servers) server.close();

  const second = drive(await launchStudio(dataDir));
  await second.button(/^Crumb × Orbit/).click();
  await second.settled();
  await expect.poll(() => second.result.locator('body').innerHTML()).toBe(left);
  await expect(second.page.getByRole('radio', { name: 'Phone width' })).toBeChecked();
  await second.button('Undo').click();
  await expect.poll(() => savedEdits(dataDir)).toEqual([]);
  await expect(second.button('Undo')).toBeDisabled();
  await second.button('Redo').click();
  await expect.poll(() => savedEdits(dataDir).length).toBe(1);
  const file = join(folder, 'pitch.bricolage');
  await second.answerDialogs(file);
  await second.choose('Crumb × Orbit', 'Save as a project file');
  await expect(second.page.getByText('Saved pitch.bricolage')).toBeVisible();
  await second.nativeMenu('theme-dark');
  await second.resize(1100, 700);
  await second.app.close();

  const third = drive(await launchStudio(dataDir));
  await expect.poll(() => third.page.evaluate(() => innerWidth)).toBe(1100);
  expect(await third.app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
  await third.app.close();

  const colleague = drive(await launchStudio(join(folder, 'colleague')));
  await writeFile(join(folder, 'bad.bricolage'), 'not an archive');
  await colleague.answerDialogs(join(folder, 'bad.bricolage'));
  await colleague.button('Open a project file…').click();
  await expect(colleague.page.getByRole('alert')).toContainText('bad.bricolage is not a project file');
  await colleague.answerDialogs(file);
  await colleague.button('Open a project file…').click();
  await colleague.settled();
  await expect.poll(() => colleague.result.locator('body').innerHTML()).toBe(left);
  await colleague.app.close();
});

test('capture again keeps corrections; swap, rename, duplicate, delete and recent pages', async ({
  start,
  serve,
  sites,
  dataDir,
}) => {
  const { page, result } = start;
  const site = { ...CONTENT_SITE };
  await start.open((await serve(site)).url, sites.layout);
  await start.click('content', 'Our story');
  await start.click('layout', 'Join the crew');
  await start.settled();
  const [pin] = savedEdits(dataDir);

  site['/'] = bakery('<section><h2>Closed on Monday</h2><p>The oven is being mended.</p></section>');
  await start.choose('Content page', 'Capture again');
  await expect(page.getByText('Corrections kept: 1 of 1')).toBeVisible();
  await expect(result.getByText('Closed on Monday')).toBeVisible();
  await expect(result.locator('.pink', { hasText: 'Our story' })).toBeVisible();
  expect(savedEdits(dataDir)[0].content.first).toBeGreaterThan(pin.content.first);

  await start.choose('Layout page', 'Capture as a phone');
  const layoutDevice = `SELECT summary ->> 'device' FROM ${PRESENT_STEPS} JOIN recent_pages ON snapshot = layout`;
  await expect.poll(() => column(dataDir, layoutDevice)).toEqual(['phone']);

  await start.button('Swap content and layout').click();
  await expect(result.getByRole('heading', { name: 'Reach space sooner' })).toBeVisible();
  await start.nativeMenu('undo');
  await expect(result.getByText('Closed on Monday')).toBeVisible();

  await start.choose('Crumb × Orbit', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Bakery pitch');
  await page.keyboard.press('Enter');
  await expect(start.button('Bakery pitch')).toBeVisible();
  await start.button('Undo').first().click();
  await expect(start.button('Crumb × Orbit')).toBeVisible();
  await start.button('Redo').click();
  await start.settled();
  await start.button('Projects').click();
  const cards = start.slot('Your projects').locator('strong');
  await start.choose('Actions for Bakery pitch', 'Duplicate');
  await expect(cards).toHaveText(['Bakery pitch copy', 'Bakery pitch']);
  await start.choose('Actions for Bakery pitch', 'Delete');
  await expect(cards).toHaveText(['Bakery pitch copy']);
  await page.getByRole('status').filter({ hasText: 'Deleted' }).getByRole('button', { name: 'Undo' }).click();
  await expect(cards).toHaveCount(2);
  await start.choose('Actions for Bakery pitch', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Typo');
  await page.keyboard.press('Enter');
  await expect(cards).toHaveText(['Typo', 'Bakery pitch copy']);
  await page.getByRole('status').filter({ hasText: 'Renamed' }).getByRole('button', { name: 'Undo' }).click();
  await expect(cards).toHaveText(['Bakery pitch', 'Bakery pitch copy']);

  await start.slot('Content').getByRole('button', { name: 'Recent' }).click();
  await page.getByRole('menuitem', { name: 'Crumb' }).click();
  await expect(start.slot('Content').getByRole('figure')).toContainText('Crumb');
});

test('a capture can be cancelled, a failure offers the next step, and a page can be pasted or browsed for', async ({
  start,
  serve,
  folder,
}) => {
  let isLocked = true;
  const { url } = await serve({
    '/slow': () => {},
    '/': (_request, response) =>
      response.writeHead(isLocked ? 403 : 200, { 'content-type': 'text/html' }).end(bakery()),
  });
  const slot = start.slot('Content');
  await start.drop(slot, `${url}/slow`);
  await expect(slot.getByRole('progressbar')).toBeVisible();
  await slot.getByRole('button', { name: 'Cancel' }).click();
  await expect(slot.getByText('Drop a link')).toBeVisible();

  await start.page.evaluate((address) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', ` ${address} `);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, url);
  await expect(slot.getByRole('alert')).toContainText('403');
  isLocked = false;
  await slot.getByRole('alert').getByRole('button', { name: 'Capture by hand' }).click();
  const bar = () => start.app.windows().find((window) => window.url().startsWith('data:text/html'));
  await expect.poll(bar).toBeTruthy();
  await bar().getByText('Capture', { exact: true }).click({ noWaitAfter: true });
  await expect(slot.getByRole('figure')).toContainText('Crumb');

  await writeFile(join(folder, 'saved page.html'), LAYOUT_SITE['/']);
  await start.answerDialogs(join(folder, 'saved page.html'));
  await start.slot('Layout').getByRole('button', { name: 'Browse…' }).click();
  await expect(start.button('Crumb × Orbit')).toBeVisible();
});
