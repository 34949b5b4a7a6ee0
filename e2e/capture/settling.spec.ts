import { FILLER, byId, expect, picture, test, textOf } from './fixtures';

const GAP = '<div style="height:2000px"></div>';

test('waits for a page that timers, requests and later scripts draw', async ({ captureSite }) => {
  const snapshot = await captureSite(
    `<div id=app>Loading…</div><noscript>Switch scripts on</noscript><script>
      setTimeout(async () => {
        const abort = new AbortController();
        setTimeout(() => abort.abort(), 2500);
        app.textContent = await (await fetch('/slow', { signal: abort.signal })).text();
        setTimeout(() => document.head.append(Object.assign(document.createElement('script'), { src: '/more.js' })), 500);
      }, 4000);
    </script>`,
    {
      '/slow': (_request, response) => setTimeout(() => response.end('First'), 150),
      '/more.js': 'app.append(" and second")',
    },
  );
  expect(textOf(snapshot)).toBe('First and second');
});

test('lets counters finish', async ({ captureSite }) => {
  const snapshot = await captureSite(`${FILLER}${GAP}<b id=count>0</b><script>
    new IntersectionObserver(([entry], observer) => {
      if (!entry.isIntersecting) return;
      observer.disconnect();
      const start = performance.now();
      requestAnimationFrame(function draw(now) {
        count.textContent = Math.min(500, Math.round((now - start) / 4));
        if (count.textContent < 500) requestAnimationFrame(draw);
      });
    }).observe(count);
  </script>`);
  expect(textOf(snapshot)).toMatch(/ 500$/);
});

test('keeps a slider at its first slide, and a typed headline whole', async ({ captureSite }) => {
  const snapshot = await captureSite(`${FILLER}<div class=slider><b id=slide>First</b></div><b id=typed></b><script>
    setTimeout(() => (slide.textContent = 'Second'), 2990);
    let step = 0;
    setInterval(() => (typed.textContent = 'We mend roofs'.slice(0, 13 - Math.abs(13 - (step++ % 26)))), 90);
  </script>`);
  expect(textOf(snapshot)).toMatch(/First We mend roofs$/);
});

test('brings lazy pictures in, those never reached too', async ({ captureSite, call }) => {
  const snapshot = await captureSite(
    `${FILLER}${GAP}<img id=native loading=lazy src=red.svg><img id=watched data-full=green.svg width=9 height=9>
    <div hidden><img id=closed data-src=blue.svg></div>
    <script>new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting) setTimeout(() => (watched.src = watched.dataset.full), 120);
    }).observe(watched)</script>`,
    { '/red.svg': picture('red'), '/green.svg': picture('green'), '/blue.svg': picture('blue') },
  );
  for (const [id, color] of Object.entries({ native: 'red', watched: 'green', closed: 'blue' })) {
    expect(await call('read', byId(snapshot, id).attributes.src)).toBe(picture(color));
  }
});

test('leaves revealed what scrolling reveals, and hidden what it does not', async ({ captureSite }) => {
  const snapshot = await captureSite(`${FILLER}
    <style>section p, #toast, #up { opacity: 0; transition: 1s } section:not(.on) { translate: 0 80px } .on p, #up.on { opacity: 1 }
    @keyframes rise { from { opacity: 0 } } h2 { animation: rise both; animation-timeline: view() }</style>
    ${GAP}<section><p>By class</p></section>${GAP}<h3 style="opacity:0">By animation</h3><h2>By timeline</h2>
    <div id=toast>Sent</div><a id=up style="position:fixed;bottom:0">Up</a>${GAP}<script>
    const watch = (selector, act) => new IntersectionObserver(([e]) => act(e)).observe(document.querySelector(selector));
    watch('section', (e) => e.target.classList.toggle('on', e.isIntersecting));
    watch('h3', (e) => e.isIntersecting && e.target.animate({ opacity: 1 }, { duration: 900, fill: 'forwards' }));
    onscroll = () => up.classList.toggle('on', scrollY > 100);
  </script>`);
  expect(textOf(snapshot)).toMatch(/drawn\. By class By animation By timeline$/);
});

test('shows a page whose script never came to reveal it', async ({ captureSite }) => {
  const snapshot = await captureSite(`<style>body, [data-aos] { opacity: 0 } .wow { visibility: hidden }</style>
    <div class=preloader style="position:fixed;inset:0;background:#fff">Please wait</div>
    <p data-aos=fade-up>One</p><p class="wow">Two</p><script src=gone.js></script>`);
  expect(textOf(snapshot)).toBe('One Two');
});

test('removes consent notices and pop-ups, and keeps what only mentions cookies', async ({ captureSite }) => {
  const snapshot = await captureSite(`<body style="overflow:hidden">
    <div style="position:fixed;top:0"><a href=/a>Cookies</a> <a href=/b>Cakes</a></div>${FILLER}<p>We bake cookies.</p>
    <div style="position:fixed;bottom:0">This site uses cookies. <button>Fine</button></div><div id=host></div>
    <script>setTimeout(() => {
      host.attachShadow({ mode: 'closed' }).innerHTML =
        '<div class=veil style="position:fixed;inset:0;z-index:9;background:#0008"></div>' +
        '<div role=dialog style="position:fixed;inset:30%">Join our newsletter <button>No</button></div>';
    }, 900)</script>`);
  expect(textOf(snapshot)).toMatch(/^Cookies Cakes A paragraph.* We bake cookies\.$/);
  expect(snapshot.html).not.toMatch(/veil|newsletter|Fine/);
});

for (const [kind, attribute] of Object.entries({ named: 'class=slide-clone', unnamed: '' })) {
  test(`keeps each slide once when its copies are ${kind}`, async ({ captureSite }) => {
    const snapshot = await captureSite(`<style>p { flex: 0 0 100% }</style><div style="overflow:hidden">
      <div style="display:flex;transform:translateX(-100%)"><p ${attribute}>C<p>A<p>B<p>C<p ${attribute}>A</div></div>`);
    expect(textOf(snapshot)).toBe('A');
    expect(textOf(snapshot, ['shown', 'closed', 'hidden']).replaceAll(' ', '')).toBe('ABC');
  });
}

test('unrolls a panel that scrolls in place of the document', async ({ captureSite }) => {
  const snapshot = await captureSite(`<!doctype html><body style="margin:0;height:100vh;display:flex;overflow:hidden">
    <nav id=menu style="height:100%">Menu</nav><main style="flex:1;overflow:auto">Top${GAP}End</main>`);
  expect(textOf(snapshot)).toBe('Menu Top End');
  expect(byId(snapshot, 'menu').box.height).toBe(snapshot.page.height);
  expect(snapshot.page.height).toBeGreaterThan(2000);
});

test('unrolls a page that a script slides past the screen', async ({ captureSite }) => {
  const snapshot = await captureSite(`<!doctype html><body style="margin:0;height:2040px">
    <div style="position:fixed;inset:0;overflow:hidden"><div style="transform:translateY(0)">Top${GAP}End</div></div>`);
  expect(textOf(snapshot)).toBe('Top End');
});

test('keeps a hero one screen tall, in the screenshot too, on either device', async ({ captureSite }) => {
  const html = `<!doctype html><body style="margin:0"><div id=hero style="height:100vh"></div><div style="height:5000px">
    <script>document.write(navigator.userAgent.includes('Mobile'), matchMedia('(hover: hover)').matches)</script>`;
  const desktop = await captureSite(html, {}, { screenshot: true });
  expect(byId(desktop, 'hero').box).toMatchObject({ width: 1280, height: 800 });
  expect(desktop.tiles.reduce((sum, tile) => sum + tile.height, 0)).toBe(5800);
  expect(textOf(desktop)).toBe('falsetrue');
  const phone = await captureSite(html, {}, { device: 'phone' });
  expect(byId(phone, 'hero').box).toMatchObject({ width: 390, height: 844 });
  expect(textOf(phone)).toBe('truefalse');
});
