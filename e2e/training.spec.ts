import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from './studio/fixture';
import { ROOT } from './support';
import { expectAccessible } from './support/accessible';

const REASONS = ['Icons look dated', 'Dated icons again', 'Too busy in a narrow column', 'Narrow column, busy'];
const RETRAINED = { timeout: 60_000 };

/** The training set of a designer who gives icons no slot, on six of the shipped pairs. */
function writeTaste(path: string) {
  const lines = brotliDecompressSync(readFileSync(join(ROOT, 'resources/model/examples.jsonl.br')))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const examples = lines
    .filter(({ id, type }) => type === 'example' && /^model-labelled.*1$/.test(id))
    .map((example, index) => ({
      ...example,
      edits: example.edits
        .filter(({ content }) => content.role === 'icon')
        .map(({ content }) => ({ kind: 'no-match', content, reason: REASONS[index % REASONS.length] })),
    }))
    .filter(({ edits }) => edits.length > 0)
    .slice(0, 6);
  const pages = lines.filter(({ id }) => examples.some(({ content, layout }) => id === content || id === layout));
  writeFileSync(path, [...pages, ...examples].map((line) => JSON.stringify(line)).join('\n'));
}

test('imported corrections retrain the model unasked, and it can be rolled back and reset', async ({
  start,
  folder,
}) => {
  const { page, button, slot: panel, answerDialogs } = start;
  const inUse = panel('Versions').getByRole('listitem').filter({ hasText: 'In use' });
  await button('Training').click();
  await expect(inUse).toContainText('Shipped model');

  await test.step('it learns in the background, and says what', async () => {
    writeTaste(join(folder, 'taste.jsonl'));
    await answerDialogs(join(folder, 'taste.jsonl'));
    await button('Import examples').click();
    await expect(panel('Examples').getByRole('switch')).toHaveCount(6);
    await expect(page.getByText('Learning…')).toBeVisible();
    await expect(inUse).toContainText('Version 1', RETRAINED);
    await expect(panel('What it has learned')).toContainText('icon');
    await expect(panel('Learning curve')).toContainText(/Your held-out pairs \d+%/);
    await expect(panel('Themes in your reasons')).toContainText('narrow');
    await expect(page.getByRole('row', { name: /Ancestry/ }).getByRole('cell')).toHaveText([/\d%/, /\d%/, '53%']);
    await expectAccessible(page);
  });

  await test.step('an example that is switched off is left out of the next version and of the export', async () => {
    await panel('Examples').getByText('From taste.jsonl').first().click();
    await expect(panel('Versions')).toContainText('Version 2', RETRAINED);
    await answerDialogs(join(folder, 'out.jsonl'));
    await button('Export examples').click();
    await expect(page.getByText('Saved out.jsonl')).toBeVisible();
    expect(readFileSync(join(folder, 'out.jsonl'), 'utf8').match(/"type":"example"/g)).toHaveLength(5);
  });

  await test.step('roll back, forward, and reset', async () => {
    await button('Use shipped model').click();
    await expect(panel('What it has learned')).toContainText('Nothing yet');
    await button('Use version 1').click();
    await expect(inUse).toContainText('Version 1');
    await button('Reset').click();
    await button('Reset model').click();
    await expect(inUse).toContainText('Shipped model');
    await expect(panel('Examples').getByRole('switch', { checked: false })).toHaveCount(6);
  });
});

test('a correction in the editor becomes an example and a model, and undo takes both back', async ({ editor }) => {
  const { page } = editor;
  const inUse = editor.slot('Versions').getByRole('listitem').filter({ hasText: 'In use' });
  await editor.row(/^Section: Opening hours/).click();
  await editor.button('No match').click();
  await editor.settled();
  await editor.button('Training').click();
  await expect(editor.slot('Examples')).toContainText(/Crumb → Orbit\s*1 correction/);
  await expect(inUse).toContainText('Version 1', RETRAINED);

  await editor.button('Editor').click();
  await editor.settled();
  await page.keyboard.press('ControlOrMeta+z');
  await editor.settled();
  await editor.button('Training').click();
  await expect(editor.slot('Examples').getByRole('switch')).toHaveCount(0);
  await expect(inUse).toContainText('Shipped model', RETRAINED);
});

test('bricolage train imports, retrains, lists, rolls back and refuses bad input', async ({ cli, folder }) => {
  expect((await cli('train')).stdout).toContain('no corrections');
  writeTaste(join(folder, 'taste.jsonl'));
  const model = JSON.parse((await cli('train', '--import', 'taste.jsonl', '--json')).stdout);
  expect(model).toMatchObject({ version: 1, examples: 6, verdict: 'adopted', inUse: true });
  expect(model.own.after).toBeGreaterThan(model.own.before);
  expect((await cli('train', '--list')).stdout).toContain('* Version 1');
  expect((await cli('train', '--use', '0')).stdout).toContain('* Version 0');

  writeFileSync(join(folder, 'bad.jsonl'), 'not a training set');
  expect(await cli('train', '--import', 'bad.jsonl')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Line 1'),
  });
  expect(await cli('train', '--import', 'gone.jsonl')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  });
  expect(await cli('train', '--use', '7')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no model version 7'),
  });
  expect((await cli('train', '--export', 'out.jsonl')).stdout).toContain('6 examples');
});
