// The window, on two generated pages of 300 regions and 20,000 px. Times are taken inside the window.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drive } from '../e2e/studio/driver';
import { cards, picture, site } from '../e2e/studio/pages';
import { launchStudio } from '../e2e/support/app';
import { median, percentile95, printTable, settings } from './support';

const SECTIONS = 12;
const CORRECTIONS = 40;
const FRAMES = 240;

const row = (what: string, target: number | string, times: number[]) => ({
  What: what,
  'Median (ms)': median(times),
  '95th percentile (ms)': percentile95(times),
  'Target (ms)': target,
});

function longPage(name: string, hue: number) {
  const sections = Array.from({ length: SECTIONS }, (_, index) => {
    const titles = Array.from({ length: 3 + ((index + hue) % 2) }, (_, card) => `${name} offer ${index}.${card}`);
    return `<section style="min-height: 1570px; background: hsl(${hue + index * 47} 60% 90%)">
      <h2>${name} chapter ${index}</h2><p>${'Plain words about it. '.repeat(2 + (index % 5))}</p>
      ${cards(titles, (title) => `${title} has a sentence of its own.`)}<img src="picture.svg" alt=""></section>`;
  });
  const path = join(settings.scratch, `${name}.html`);
  writeFileSync(path, site(name, '', ['One', 'Two', 'Three'], sections.join('')));
  return path;
}

/** From the start of the process until the first screen has been drawn with its buttons. */
async function launchTimes(dataDir: string) {
  const times = [];
  while (times.length < settings.runs) {
    const start = Date.now();
    const studio = drive(await launchStudio(dataDir));
    await studio.page.waitForFunction(() => document.body?.textContent.includes('Try a sample'));
    times.push(Date.now() - start);
    await studio.app.close();
  }
  return times;
}

/** Runs in the window. From the next click: the first frame, the frame with the new matches, and that with the result. */
function watchCorrection() {
  window.correction = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The click changed nothing.')), 10_000);
    const times = {};
    const listen = ({ timeStamp }) => {
      const painted = (name) =>
        new Promise((done) =>
          requestAnimationFrame(() => setTimeout(() => done((times[name] = performance.now() - timeStamp)))),
        );
      const marked = (name) =>
        new Promise((done) => {
          const observer = new PerformanceObserver(
            (list) => list.getEntriesByName(name).length && done(observer.disconnect()),
          );
          observer.observe({ type: 'mark' });
        });
      requestAnimationFrame(() => {
        const labels = window.Konva.stages.at(-1).find('.content-label');
        times.inNextFrame = labels.some((label) => label.findOne('Text').text().includes('✓'));
      });
      const stages = [
        painted('canvas'),
        marked('matches').then(() => painted('matches')),
        marked('result').then(() => painted('result')),
      ];
      Promise.all(stages).then(() => resolve(times));
    };
    addEventListener('pointerup', listen, { once: true, capture: true });
  });
}

/** Runs in the window: a wheel event a frame, timed from the event until the frame's drawing is done. */
async function wheelFrames({ frames, zooms }) {
  const canvas = document.querySelector('.canvas');
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  const task = () => new Promise((done) => setTimeout(done));
  const stamps = [];
  for (let index = 0; index <= frames; index++) {
    const deltaY = zooms ? (Math.floor(index / 40 + 0.5) % 2 ? 8 : -8) : index % 240 < 120 ? 40 : -40;
    const where = { clientX: x + width / 4, clientY: y + height / 2 };
    canvas.dispatchEvent(new WheelEvent('wheel', { ...where, deltaY, ctrlKey: zooms, bubbles: true }));
    stamps.push(await frame());
    await task();
  }
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}

async function measure() {
  const dataDir = join(settings.scratch, 'library');
  writeFileSync(join(settings.scratch, 'picture.svg'), picture('#468'));
  const studio = drive(await launchStudio(dataDir));
  const { page } = studio;
  await studio.resize(1280, 800);
  await studio.open(longPage('Content', 0), longPage('Layout', 101));
  const sizes = await page.evaluate(async () => {
    const call = async (name, input) => (await window.bridge.call({ name, input, job: 0 })).value;
    const [{ id }] = await call('projects.list', {});
    const { content, layout } = JSON.parse(await call('editor.arrange', await call('projects.get', { id })));
    return [content, layout].map(
      ({ regions }) => `${regions.length} regions and ${Math.round(regions[0].box.height)} px`,
    );
  });
  console.log(`Content of ${sizes[0]}, layout of ${sizes[1]}, ${CORRECTIONS} corrections\n`);

  const pans = await page.evaluate(wheelFrames, { frames: FRAMES, zooms: false });
  const zooms = await page.evaluate(wheelFrames, { frames: FRAMES, zooms: true });
  await page.keyboard.press('Shift+1');

  const corrections = [];
  for (let index = 0; index < CORRECTIONS; index++) {
    await page.keyboard.press('Escape');
    await studio.click('content', `Content chapter ${index % SECTIONS}`);
    // Never the present partner, which would leave the result as it is.
    await studio.inspector.getByRole('heading', { name: new RegExp(`Content chapter ${index % SECTIONS}$`) }).waitFor();
    const present = await studio.inspector.locator('.partner').first().textContent();
    const target = (Number(/chapter (\d+)/.exec(present)?.[1] ?? 0) + 1 + (index % 5)) % SECTIONS;
    const { x, y } = await studio.pointAt('layout', `Layout chapter ${target}`);
    await page.mouse.move(x, y);
    await page.evaluate(watchCorrection);
    await page.mouse.click(x, y);

    corrections.push(await page.evaluate(() => window.correction));
    // Undone, so that the next tick on the canvas can only be the next correction's.
    await page.keyboard.press('Control+z');
    await page.waitForFunction(() => document.querySelector('[aria-label="Checking the page"], .result-verdict'));
  }
  await studio.app.close();

  printTable([
    row('Launch to a usable window', 1500, await launchTimes(dataDir)),
    row(
      'Correction on the canvas',
      'next frame',
      corrections.map(({ canvas }) => canvas),
    ),
    row(
      'Matches around it',
      100,
      corrections.map(({ matches }) => matches),
    ),
    row(
      'Result, before repairs',
      250,
      corrections.map(({ result }) => result),
    ),
    row('Frame to frame, panning', 16.7, pans),
    row('Frame to frame, zooming', 16.7, zooms),
  ]);
  console.log(
    `${corrections.filter(({ inNextFrame }) => inNextFrame).length} of ${CORRECTIONS} corrections were in the next frame.`,
  );
}

await measure();
