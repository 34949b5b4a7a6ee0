import { WebContentsView } from 'electron';
import { VIEWPORTS, type Device, type Snapshot } from '../../core/page/snapshot';
import { unlessAborted } from '../browser/abort';
import type { Context } from '../context';
import barHtml from './capture-bar.html?raw';
import { load, settleAndFreeze, type CaptureOptions } from './capture-page';
import { withDeadline } from './deadline';
import { cancelled } from './failures';
import { LivePage } from './live-page';
import { openSite } from './sites/open-site';
import { snapshotOf } from './snapshot-of';
import { resolveSource } from './source';

const BAR_HEIGHT_PX = 52;

/** Opens the page in a visible window, for a login or a bot check, and captures it when the designer says so. */
export async function captureByHand(context: Context, source: string, options: CaptureOptions = {}): Promise<Snapshot> {
  const { device = 'desktop', signal, onProgress } = options;
  const resolved = await resolveSource(source);
  const page = await LivePage.open(await openSite(resolved), { offline: context.offline, device, visible: true });
  const { tab } = page;
  const stopped = AbortSignal.any([tab.ended, ...(signal ? [signal] : [])]);
  try {
    onProgress?.({ message: 'Waiting for you to press Capture' });
    // A link that asks for a new window opens in this one.
    tab.contents.setWindowOpenHandler(({ url }) => {
      if (page.mayGoTo(url)) tab.contents.loadURL(url).catch(() => {});
      return { action: 'deny' };
    });
    const pressed = showBar(page, device);
    // Loading may fail, but it need not end before the designer chooses.
    const choice = await unlessAborted(Promise.race([pressed, load(page, resolved).then(() => pressed)]), stopped);
    if (choice === 'cancel') throw cancelled();
  } catch (error) {
    const isWithdrawn = signal?.aborted || tab.window.isDestroyed();
    tab.close();
    throw isWithdrawn ? cancelled() : error;
  }
  return withDeadline(source, options, async (deadline) => {
    const frozen = await deadline.guard(page, async () => {
      await tab.resize(device);
      return settleAndFreeze(context, page, { onProgress, acceptErrors: true });
    });
    return snapshotOf(context, frozen, { ...options, source, signal: deadline.signal });
  });
}

/** The buttons are in a view of their own under the page, which can neither see nor press them. */
function showBar({ tab }: LivePage, device: Device): Promise<'capture' | 'cancel'> {
  const { window } = tab;
  const bar = new WebContentsView({ webPreferences: { sandbox: true } });
  const arrange = (): void => {
    const { width, height } = window.getContentBounds();
    bar.setBounds({ x: 0, y: height - BAR_HEIGHT_PX, width, height: BAR_HEIGHT_PX });
    tab.resize(width, height - BAR_HEIGHT_PX).catch(() => {});
  };
  window.removeMenu();
  window.setContentSize(VIEWPORTS[device].width, window.getContentBounds().height);
  window.contentView.addChildView(bar);
  window.on('resize', arrange);
  window.once('closed', () => bar.webContents.close());
  arrange();
  bar.webContents.loadURL(`data:text/html,${encodeURIComponent(barHtml)}`).catch(() => {});
  return new Promise((resolve) => {
    bar.webContents.on('will-navigate', (event) => {
      event.preventDefault();
      window.off('resize', arrange);
      bar.setVisible(false);
      resolve(event.url.endsWith('/capture') ? 'capture' : 'cancel');
    });
  });
}
