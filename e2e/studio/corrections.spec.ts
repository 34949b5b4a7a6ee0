import { column, expect, savedEdits, test } from './fixture';

test('the canvas opens up level by level, lights partners, pans and zooms', async ({ editor }) => {
  const { page, result } = editor;
  expect(await editor.drawn('content-label')).toHaveLength(6);

  await test.step('hovering lights the partner and the place in the result', async () => {
    const { x, y } = await editor.pointAt('content', 'On the shelves');
    await page.mouse.move(x, y);
    await expect.poll(() => editor.drawn('highlight')).toHaveLength(2);
    await expect(result.locator('section', { hasText: 'On the shelves' })).toHaveCSS('outline-style', 'dashed');
  });

  await test.step('a click opens a section, then a list, and both sides share labels', async () => {
    await editor.click('content', 'On the shelves');
    await expect.poll(() => editor.drawn('link')).toHaveLength(1);
    for (const side of ['content', 'layout']) expect((await editor.drawn(`${side}-label`)).join()).toMatch(/3a.*3b/);
    await editor.click('content', 'Spelt');
    await expect(editor.row(/^List/)).toHaveAttribute('aria-selected', 'true');
    expect((await editor.drawn('content-label')).join()).toMatch(/3b4/);
  });

  await test.step('pan, zoom and fit', async () => {
    const home = await editor.sheet('content');
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await editor.sheet('content')).width).toBeGreaterThan(home.width * 4);
    const zoomed = await editor.sheet('content');
    await page.mouse.wheel(0, 60);
    await expect.poll(async () => (await editor.sheet('content')).y).toBeCloseTo(zoomed.y - 60);
    await editor.button('Fit whole pages').click();
    await expect.poll(() => editor.sheet('content')).toEqual(home);
  });
});

test('every correction changes the result, and undo and redo cover them all', async ({ editor, dataDir }) => {
  const { page, result, inspector } = editor;
  const headings = result.getByRole('heading', { level: 2 });
  const kinds = async () => (await editor.settled(), savedEdits(dataDir).map(({ kind }) => kind));

  await test.step('drag one field of a card, and every card follows', async () => {
    await page.keyboard.down('Control');
    const from = await editor.pointAt('content', 'Rye is mixed');
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.keyboard.up('Control');
    const to = await editor.pointAt('layout', 'Fast');
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await expect(result.getByRole('heading', { level: 3, name: /Bagels is mixed/ })).toBeVisible();
    await editor.button('Remove my correction').click();
    await expect(result.getByRole('heading', { level: 3 })).toHaveText(['Rye', 'Spelt', 'Brioche', 'Bagels']);
  });

  await test.step('the inspector says why, and offers the next best', async () => {
    await editor.row(/^Section: Opening hours/).click();
    await expect(inspector.getByText(/^Chosen mostly for: \w/)).toBeVisible();
    const others = inspector.getByRole('group', { name: 'Next best' }).locator('.partner');
    await expect(others).toHaveCount(3);
    await others.filter({ hasNotText: 'No match' }).first().click();
    await expect(inspector.getByText('Set by you')).toBeVisible();
    expect(await kinds()).toEqual(['match']);
  });

  await test.step('no match keeps the words; reordering moves them', async () => {
    await editor.button('No match').click();
    await expect(editor.row(/^Section: Opening hours/)).toContainText('No match');
    await editor.button('Move section up').click();
    await expect(headings).toHaveText(['On the shelves', 'Opening hours', 'Our story']);
  });

  await test.step('what is left out waits in the tray, to be dragged back', async () => {
    await editor.row(/^Section: Our story/).click();
    await editor.button('Leave out').click();
    await expect(headings).toHaveText(['On the shelves', 'Opening hours']);
    const { x, y } = await editor.pointAt('layout', 'Join the crew');
    const canvas = await editor.canvas.boundingBox();
    await editor
      .slot('Not on the page')
      .getByRole('listitem')
      .dragTo(editor.canvas, { targetPosition: { x: x - canvas.x, y: y - canvas.y } });
    await expect(result.locator('.pink', { hasText: 'Our story' })).toBeVisible();
    await expect(editor.slot('Not on the page')).toBeHidden();
  });

  await test.step('merge and split', async () => {
    await editor.row(/^(Hero|Section): Bread worth/).click();
    await editor.row(/^Section: On the shelves/).click({ modifiers: ['Shift'] });
    await editor.button('Merge regions').click();
    await expect(editor.row(/^Section: On the shelves/)).toBeHidden();
    await editor.button('Split region').click();
    await expect(editor.row(/^Section: On the shelves/)).toBeVisible();
  });

  const all = await kinds();
  expect(all).toEqual(['no-match', 'reorder', 'match', 'merge', 'split']);
  while (await editor.button('Undo').isEnabled()) await page.keyboard.press('Control+z');
  expect(await kinds()).toEqual([]);
  expect(column(dataDir, 'SELECT edits FROM examples')).toEqual([]);
  await expect(headings).toHaveText(['On the shelves', 'Our story', 'Opening hours']);
  while (await editor.button('Redo').isEnabled()) await page.keyboard.press('Control+Shift+z');
  expect(await kinds()).toEqual(all);
});
