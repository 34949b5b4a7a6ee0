import { MISSING_FILE, withoutLogin } from '../../core/capture/addresses';
import type { Reference } from '../../core/capture/frozen-page';
import { escapeHtml } from '../../core/page/escape-html';
import { ASSET_PATHS, type Snapshot } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import { Downloads } from './downloads';
import type { LivePage } from './live-page';
import { StyleFreezer } from './styles/freeze-styles';

export type FrozenPage = Pick<Snapshot, 'url' | 'html' | 'assets' | 'metadata' | 'warnings'>;

const MAX_SCREENSHOTS = 12;

/** Copies a live page as it stands, and stores every file that the copy needs. */
export async function freezePage(assets: AssetStore, page: LivePage): Promise<FrozenPage & { isEmpty: boolean }> {
  const { tab, site } = page;
  const downloads = new Downloads(page, assets);
  const sprites = await readSprites(downloads, await tab.run('spriteAddresses'));
  const markup = await tab.run('freeze', { localOrigin: site.localOrigin, sprites, failedFrames: page.failedFrames });
  const url = site.recordedUrl ?? withoutLogin(tab.contents.getURL());
  const styles = new StyleFreezer(downloads, markup);
  const sheets: string[] = [];
  let lastScreenshot = Promise.resolve(MISSING_FILE);

  const resolve = async (reference: Reference): Promise<string> => {
    switch (reference.kind) {
      case 'file': {
        const path = await downloads.store(reference.url);
        if (!path) downloads.noteMissing(reference.url);
        return path ?? MISSING_FILE;
      }
      case 'sheet': {
        const css = await styles.sheet(reference.source, reference.scope);
        sheets.push(css);
        return assets.put(Buffer.from(css), 'css');
      }
      case 'declarations':
        return escapeHtml(await styles.declarations(reference.text, reference.base));
      case 'screenshot':
        if (reference.target >= MAX_SCREENSHOTS) return MISSING_FILE;
        return (lastScreenshot = lastScreenshot.then(async () => {
          await tab.run('showOnly', reference.target);
          return assets.put(await tab.screenshot({ clip: reference.box }), 'png');
        }));
    }
  };
  const [favicon, values] = await Promise.all([
    markup.faviconUrl ? downloads.store(markup.faviconUrl) : undefined,
    Promise.all(markup.references.map(resolve)),
  ]);
  const html = markup.html.replace(new RegExp(`${markup.token}(\\d+);`, 'g'), (_token, index) => values[index]!);
  const named = [...values, ...sheets, favicon ?? ''].flatMap((text) => text.match(ASSET_PATHS) ?? []);
  return {
    isEmpty: markup.isEmpty,
    url,
    html,
    assets: [...new Set(named)].sort(),
    metadata: { ...markup.metadata, favicon },
    warnings: [...markup.warnings, ...downloads.warnings],
  };
}

async function readSprites(downloads: Downloads, urls: string[]): Promise<Record<string, string>> {
  const read = async (url: string): Promise<[string, string]> => {
    const download = await downloads.read(url);
    if (!download) downloads.noteMissing(url);
    return [url, download?.bytes.toString() ?? ''];
  };
  return Object.fromEntries(await Promise.all(urls.map(read)));
}
