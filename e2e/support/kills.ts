import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/random';
import { launchStudio } from './app';
import { landingPage } from './pages';
import { startServer } from './server';

const PINS_KEPT = 8;

/** Calls the main process as the studio's own screens do. */
async function connect(dataDir: string) {
  const { app, page } = await launchStudio(dataDir);
  await page.waitForFunction(() => 'bridge' in window);
  let job = 1_000_000;
  async function call(name: string, input: object) {
    const result = await page.evaluate((request) => window.bridge.call(request), { name, input, job: job++ });
    if (!result.ok) throw new Error(result.failure.message);
    return result.value;
  }
  return { app, call };
}

/**
 * Keeps the studio saving corrections and capturing pages, kills it with SIGKILL at a random moment, opens it again
 * and looks for all that it had acknowledged. Throws if the library does not open or a call fails before the kill.
 */
export async function killRepeatedly(dataDir: string, kills: number) {
  let served = 0;
  // Each visit gets other words and another picture, so that each capture has something new to write.
  const server = await startServer({
    '/page': (_request, response) =>
      response.setHeader('content-type', 'text/html').end(`${landingPage(`Page${served++}`, 4)}<img src="dot.svg">`),
    '/dot.svg': (_request, response) =>
      response
        .setHeader('content-type', 'image/svg+xml')
        .end(`<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><text y="50">${served}</text></svg>`),
  });
  const random = seededRandom(1);
  const tally = { kills, corrections: 0, captures: 0, lostCorrections: 0, lostCaptures: 0 };
  let studio = await connect(dataDir);
  const capture = async () =>
    (await studio.call('pages.capture', { source: `${server.url}/page`, device: 'desktop' })).id;

  try {
    const { id, document } = await studio.call('projects.create', {
      content: await capture(),
      layout: await capture(),
    });
    const { nodes } = (await studio.call('pages.get', { id: document.content })).page;
    const headings = nodes
      .filter(({ tag }) => tag === 'h3')
      .map(({ children: [text] }) => ({ first: text, last: text, role: 'heading' }));
    // A pin's reason is its serial number.
    async function correct() {
      const serial = tally.corrections + 1;
      const pin = { kind: 'no-match', content: headings[serial % headings.length], reason: String(serial) };
      document.edits = [...document.edits, pin].slice(-PINS_KEPT);
      await studio.call('projects.save', { id, name: 'Kills', document, position: serial, last: serial });
      tally.corrections = serial;
    }

    for (let kill = 0; kill < kills; kill++) {
      const captured = [];
      let killed = false;
      async function repeat(step) {
        while (!killed) await step().catch((error) => (killed ? undefined : Promise.reject(error)));
      }
      const corrections = repeat(correct);
      const start = performance.now();
      await Promise.race([corrections, capture().then((page) => captured.push(page))]);
      // Timed by the first capture, so that on any machine the kill may fall in any part of the second.
      const work = Promise.all([corrections, repeat(async () => captured.push(await capture()))]);
      await Promise.race([work, sleep(random() * (performance.now() - start))]);
      killed = true;
      const main = studio.app.process();
      main.kill('SIGKILL');
      await Promise.all([work, once(main, 'exit')]);

      studio = await connect(dataDir);
      const { edits } = (await studio.call('projects.get', { id })).document;
      tally.lostCorrections += Math.max(0, tally.corrections - Number(edits.at(-1)?.reason ?? 0));
      for (const page of captured) {
        const snapshot = await studio.call('pages.get', { id: page }).catch(() => undefined);
        tally.captures++;
        if (!snapshot?.assets.every((asset) => existsSync(join(dataDir, asset)))) tally.lostCaptures++;
      }
    }
    return tally;
  } finally {
    server.close();
    await studio.app.close();
  }
}
