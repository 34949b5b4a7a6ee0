import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { column, expect, savedEdits, test } from './fixture';
import { PINK } from './pages';

const bandOf = (heading) => heading.evaluate((element) => getComputedStyle(element.closest('section')).backgroundColor);

test('two dropped links, one correction on the canvas, and an export', async ({
  start,
  sites,
  serve,
  dataDir,
  folder,
}) => {
  const { page, result } = start;
  await start.drop(start.slot('Content'), sites.content);
  await start.drop(start.slot('Layout'), sites.layout);
  await start.settled();
  const story = result.getByRole('heading', { name: 'Our story' });
  expect(await bandOf(story)).not.toBe(PINK);

  await start.click('content', 'Our story');
  await start.click('layout', 'Join the crew');
  await start.settled();
  expect(await bandOf(story)).toBe(PINK);
  expect(savedEdits(dataDir)).toMatchObject([{ kind: 'match' }]);
  expect(column(dataDir, 'SELECT json_array_length(edits) FROM examples')).toEqual([1]);

  const path = join(folder, 'pitch.html');
  await start.answerDialogs(path);
  await start.choose('Export', 'One HTML file');
  await expect(page.getByText('Saved pitch.html')).toBeVisible();

  const exported = await serve({ '/': await readFile(path) });
  await start.app.evaluate(
    ({ BrowserWindow }, url) => new BrowserWindow({ width: 1280, height: 800 }).loadURL(url),
    exported.url,
  );
  const exportWindow = () => start.app.windows().find((window) => window.url().startsWith(exported.url));
  await expect.poll(exportWindow).toBeTruthy();
  const rendered = exportWindow();
  await expect(rendered.getByRole('heading', { level: 1 })).toHaveText('Bread worth waking for');
  await expect(rendered.getByRole('heading', { level: 3 })).toHaveText(['Rye', 'Spelt', 'Brioche', 'Bagels']);
  expect(await bandOf(rendered.getByRole('heading', { name: 'Our story' }))).toBe(PINK);
  await expect(rendered.locator('body')).not.toContainText(/Orbit|satellites|crew|engineers/);
  await expect(rendered.locator('script')).toHaveCount(0);
  expect(exported.requests.filter((request) => request !== '/favicon.ico')).toEqual(['/']);
});
