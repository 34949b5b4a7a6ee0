import { expect, test } from './fixture';

test('the window runs only its own code, stays where it is and checks what it is sent', async ({ editor, serve }) => {
  const { app, page, result } = editor;
  const outside = await serve({ '/': '<p>Outside</p>' });
  const home = page.url();
  const call = (name, input) => page.evaluate((request) => window.bridge.call(request), { name, input, job: 0 });

  await test.step('no Node, no inline script, no network', async () => {
    const reached = await page.evaluate(async (url) => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      const fetched = await fetch(url).then(
        () => true,
        () => false,
      );
      return {
        node: 'require' in window || 'process' in window,
        ran: 'ran' in window,
        fetched,
        opened: !!window.open(url),
      };
    }, outside.url);
    expect(reached).toEqual({ node: false, ran: false, fetched: false, opened: false });
  });

  await test.step('the result is sandboxed, has no bridge and follows no link', async () => {
    await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-same-origin');
    await result.getByRole('link', { name: 'Order a loaf' }).click();
    const inside = await result.locator('body').evaluate((body) => {
      body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return { path: location.pathname, ran: 'ran' in window, bridge: 'bridge' in window };
    });
    expect(inside).toEqual({ path: '/frame', ran: false, bridge: false });
  });

  await test.step('an unknown call or a wrong payload is refused', async () => {
    const refused = { ok: false, failure: { code: 'studio.refused' } };
    expect(await call('no.such-call', {})).toMatchObject(refused);
    expect(await call('projects.save', { id: 7, name: '' })).toMatchObject(refused);
    expect(await call('projects.list', {})).toMatchObject({ ok: true });
  });

  await test.step('it does not navigate', async () => {
    await page.evaluate((url) => void (location.href = url), outside.url);
    expect(await call('projects.list', {})).toMatchObject({ ok: true });
    expect(page.url()).toBe(home);
    expect(outside.requests).toEqual([]);
  });

  await test.step('any other document in the window is refused', async () => {
    const answer = await (
      await app.browserWindow(page)
    ).evaluate(async ({ webContents }, url) => {
      await webContents.loadURL(url);
      return webContents.executeJavaScript(`bridge.call({ name: 'projects.list', input: {}, job: 0 })`);
    }, new URL('/frame', home).href);
    expect(answer).toMatchObject({
      ok: false,
      failure: { message: expect.stringContaining('did not come from the studio') },
    });
  });
});

test('no site is given a client certificate, whichever part of the app made the request', async ({ start }) => {
  const outcome = await start.app.evaluate(({ app, webContents }) => {
    const seen = { isPrevented: false, answers: [] };
    const event = { preventDefault: () => (seen.isPrevented = true) };
    const answer = (...given) => seen.answers.push(given);
    app.emit('select-client-certificate', event, webContents.getAllWebContents()[0], 'site.invalid:443', [{}], answer);
    return seen;
  });
  expect(outcome).toEqual({ isPrevented: true, answers: [[]] });
});
