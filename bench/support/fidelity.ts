import { setTimeout as sleep } from 'node:timers/promises';
import { nativeImage } from 'electron';
import { createGuardedSession } from '../../src/main/browser/sessions';
import { Tab } from '../../src/main/browser/tab';

const MAX_HEIGHT_PX = 12_000;
/** A channel may differ by this much, of 255, before its pixel counts. */
const TOLERANCE = 16;

/** No frame of a playing video is the right one, so only its outline is compared: a blank or misplaced one still counts. */
const BLACK_OUT_VIDEOS = `for (const video of document.querySelectorAll('video[autoplay]')) video.style.filter = 'brightness(0)'`;

let session;
let served: string | undefined;

/** It reaches files, and the server of the page that is being shown. */
function localSession() {
  const local = createGuardedSession();
  local.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: /^(http|ws)/.test(url) && new URL(url).origin !== served }),
  );
  return local;
}

export async function photograph(tab: Tab, height?: number) {
  await tab.send('Runtime.evaluate', { expression: BLACK_OUT_VIDEOS });
  const { cssContentSize } = await tab.send('Page.getLayoutMetrics');
  height ??= Math.min(MAX_HEIGHT_PX, Math.ceil(cssContentSize.height));
  return nativeImage.createFromBuffer(await tab.screenshot({ clip: { x: 0, y: 0, width: 1280, height } }));
}

/** Loads a page as a browser would, and gives it plain pauses to settle. */
export async function photographLive(url: string, height?: number) {
  served = new URL(url).origin;
  const tab = await Tab.open((session ??= localSession()));
  const evaluate = async (expression) => (await tab.send('Runtime.evaluate', { expression })).result.value;
  await tab.resize('desktop');
  await tab.contents.loadURL(url).catch(() => {});
  if (!/\.mht/.test(url) && (await evaluate('!!document.querySelector("script, [loading=lazy]")'))) {
    await sleep(1500);
    for (let top = 0; top < (await evaluate('document.documentElement.scrollHeight')); top += 600) {
      await evaluate(`scrollTo({ top: ${top}, behavior: 'instant' })`);
      await sleep(150);
    }
    await evaluate(`scrollTo({ top: 0, behavior: 'instant' })`);
    await sleep(1000);
  }
  await sleep(200);
  await tab.run('finishLoading');
  return photograph(tab, height).finally(() => tab.close());
}

export function differingPercent(live, other) {
  const [a, b] = [live.toBitmap(), other.toBitmap()];
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const apart = Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2]));
    if (apart > TOLERANCE) count++;
  }
  return (100 * count) / (a.length / 4);
}
