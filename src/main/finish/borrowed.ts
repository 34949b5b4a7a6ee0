import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import { withFrozenPage } from '../browser/frozen-page';
import type { Context } from '../context';
import { assetsIn, markupOf, rewriteMarkup } from '../export/markup';
import type { Photo } from '../../inpage/finish/usage';

const PICTURE = /\.(jpe?g|png|gif|webp|avif|bmp|svg)$/;
const TONES = { darkest: 48, lightest: 228 };

/** The pictures that a page names and that are not its owner's. */
export function borrowedPictures(html: string, own: Set<AssetPath>): AssetPath[] {
  return [...new Set(markupOf(html).flatMap(assetsIn))].filter((asset) => PICTURE.test(asset) && !own.has(asset));
}

/** Swaps each borrowed photo for a plain picture of the same size and tone, so that the text on it can still be read. */
export async function withPlaceholders(
  context: Context,
  html: string,
  own: Set<AssetPath>,
  signal?: AbortSignal,
): Promise<{ html: string; placeholders: AssetPath[] }> {
  const pictures = borrowedPictures(html, own);
  const photos = await withFrozenPage(context, '<!doctype html>', { signal }, (tab) => tab.run('findPhotos', pictures));
  const swaps = new Map<AssetPath, AssetPath>();
  for (const photo of photos)
    swaps.set(photo.asset, await context.assets.put(Buffer.from(placeholderFor(photo)), 'svg'));
  const swap = (text: string): string => text.replace(ASSET_PATHS, (asset) => swaps.get(asset) ?? asset);
  return {
    html: rewriteMarkup(html, { tag: swap, style: (css, openingTag) => `${openingTag}${swap(css)}</style>` }),
    placeholders: [...swaps.values()],
  };
}

function placeholderFor({ width, height, tone }: Photo): string {
  const middle = Math.min(TONES.lightest, Math.max(TONES.darkest, tone));
  const grey = (shift: number): string => `rgb(${middle + shift},${middle + shift},${middle + shift})`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">` +
    `<path d="M0 0h100v100H0z" fill="${grey(8)}"/><path d="M0 100V80l30-28 24 22 16-13 30 24v15z" fill="${grey(-6)}"/></svg>`
  );
}
