import { expect, page, test } from './fixture';

const ENTRIES = ['Loaves', 'Cakes', 'Catering', 'Visit'];
const SUBMENU = '<ul class="bs-submenu"><li><a href="https://bakery.example/rye">Rye</a></li></ul>';
const BAR =
  'header{display:flex;justify-content:space-between;padding:16px 24px;background:#123;color:#fff;overflow:hidden}header a{color:#fff}header ul{display:flex;gap:24px;margin:0;padding:0;list-style:none}main{padding:24px}';
const HIDES = '@media (max-width:991px){nav{display:none}}';

function draftOf(css, { entries = ENTRIES, submenu = '', more = '' } = {}) {
  const items = entries.map(
    (entry, at) => `<li><a href="https://bakery.example/${at}">${entry}</a>${at ? '' : submenu}</li>`,
  );
  const header = `<header data-bs-section="header"><a data-bs-logo href="#">Crumb</a><nav><ul data-bs-menu>${items.join('')}</ul></nav></header>`;
  return page(BAR + css, `${header}${more}<main data-bs-section="main"><h1>Fresh daily</h1></main>`);
}

test('where the layout hides its menu, a button opens it and every link can be reached', async ({ workshop }) => {
  const { html, report } = await workshop.finish(draftOf(HIDES, { submenu: SUBMENU }));
  expect(report.stillWrong).toEqual([]);
  for (const width of [390, 900]) {
    const visitor = await workshop.visit(html, width);
    expect((await visitor.locator('body').innerText()).split(/\s+/)).toEqual(['Crumb', 'Fresh', 'daily']);
    await visitor.getByRole('button', { name: 'Menu' }).click();
    for (const name of [...ENTRIES, 'Rye']) await visitor.getByRole('link', { name }).click({ trial: true });
    await expect(visitor.getByRole('navigation')).toHaveCSS('background-color', 'rgb(17, 34, 51)');
    await visitor.keyboard.press('Escape');
    await expect(visitor.getByRole('link', { name: 'Cakes' })).toHaveCount(0);
  }
  await expect((await workshop.visit(html, 1000)).getByRole('button')).toHaveCount(0);
});

test('a short menu stays open on a phone, and a long one folds away', async ({ workshop }) => {
  expect((await workshop.finish(draftOf('', { entries: ['Shop', 'Visit'] }))).html).not.toContain('popover');
  const { html, report } = await workshop.finish(draftOf('', { entries: [...ENTRIES, 'Wholesale', 'Workshops'] }));
  expect(report.stillWrong).toEqual([]);
  await expect((await workshop.visit(html, 390)).getByRole('button', { name: 'Menu' })).toBeVisible();
});

test('a sidebar that slides away on a phone is found in the menu', async ({ workshop }) => {
  const css = `${HIDES}aside{padding:24px}@media (max-width:600px){aside{position:fixed;width:250px;transform:translateX(-100%)}}`;
  const more = '<aside data-bs-section="sidebar"><h3>Hours</h3><p>Open from seven</p></aside>';
  const visitor = await workshop.visit((await workshop.finish(draftOf(css, { more }))).html, 390);
  await visitor.getByRole('button', { name: 'Menu' }).click();
  await expect(visitor.getByRole('navigation').getByText('Open from seven')).toBeInViewport();
});

test('a sub-menu drops down on hover and on focus, out of a bar that clips', async ({ workshop }) => {
  const visitor = await workshop.visit((await workshop.finish(draftOf('', { submenu: SUBMENU }))).html);
  const [parent, submenu] = [visitor.getByRole('link', { name: 'Loaves' }), visitor.locator('.bs-submenu')];
  await expect(submenu).toHaveCSS('opacity', '0');
  await parent.focus();
  await expect(submenu).toHaveCSS('opacity', '1');
  await parent.blur();
  await parent.hover();
  await visitor.getByRole('link', { name: 'Rye' }).hover();
  await expect(submenu).toHaveCSS('opacity', '1');
});

test('a menu too long for its bar is set closer', async ({ workshop }) => {
  const { html } = await workshop.finish(draftOf('nav{width:360px}header ul{flex-wrap:wrap;gap:70px}'));
  const tops = await (
    await workshop.visit(html)
  )
    .locator('header li')
    .evaluateAll((all) => all.map((li) => li.offsetTop));
  expect(new Set(tops).size).toBe(1);
});
