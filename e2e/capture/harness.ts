// A main process that captures on request, so that many tests share one Electron and see whole snapshots.
import { app, BrowserWindow, nativeImage, webContents } from 'electron';
import { toResult } from '../../src/core/failure';
import { withFrozenPage } from '../../src/main/browser/frozen-page';
import { captureByHand } from '../../src/main/capture/capture-by-hand';
import { capturePage } from '../../src/main/capture/capture-page';
import { createAssetStore } from '../../src/main/library/assets';

const folder = process.env.HARNESS_FOLDER;
const assets = createAssetStore(folder);
let running = new AbortController();

const contentsAt = (start) => webContents.getAllWebContents().find((contents) => contents.getURL().startsWith(start));

async function click(start, selector) {
  const contents = contentsAt(start);
  const find = `document.querySelector(${JSON.stringify(selector)})?.getBoundingClientRect().toJSON()`;
  const box = await contents?.executeJavaScript(find);
  if (!box?.width) return false;
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1 };
  for (const type of ['mouseDown', 'mouseUp']) contents.sendInputEvent({ type, ...point });
  return true;
}

const calls = {
  capture(source, { byHand, offline = true, ...options }) {
    running = new AbortController();
    const capture = byHand ? captureByHand : capturePage;
    return toResult(() =>
      capture({ assets, offline }, source, { screenshot: false, ...options, signal: running.signal }),
    );
  },
  cancel: () => running.abort(),
  crash: (start) => contentsAt(start).forcefullyCrashRenderer(),
  click,
  read: async (path) => (await assets.read(path)).toString(),
  /** The colour at a point of a frozen page. */
  pixel: (html, x, y) =>
    withFrozenPage({ assets }, html, {}, async (tab) => {
      const png = await tab.screenshot({ clip: { x, y, width: 1, height: 1 } });
      return [...nativeImage.createFromBuffer(png).toBitmap().subarray(0, 3)].reverse();
    }),
  census: () => ({
    windows: BrowserWindow.getAllWindows().length,
    renderers: app.getAppMetrics().filter(({ type }) => type === 'Tab').length,
  }),
};

app.setPath('userData', `${folder}/profile`);
app.disableHardwareAcceleration();
// No test may look up or reach a real host, even with `offline` off.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost');
app.commandLine.appendSwitch('no-proxy-server');
app.on('window-all-closed', () => {});
process.on('disconnect', () => app.exit(0));
process.on('uncaughtException', (error) => {
  console.error(error);
  app.exit(1);
});
process.on('message', async ({ id, name, parameters }) => {
  await app.whenReady();
  try {
    process.send({ id, value: await calls[name](...parameters) });
  } catch (error) {
    process.send({ id, error: error.stack });
  }
});
