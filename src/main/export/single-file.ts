import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import type { Bundle } from './bundle';
import { assetsIn, attributeOf, markupOf, rewriteMarkup } from './markup';
import { mediaTypeOf } from '../browser/media-types';

const MIN_SHARED_BYTES = 1024; // Below this a second copy costs less than the indirection costs a reader.
/** The largest file that a custom property can embed: Chromium drops one longer than 2 MB, and base64 adds a third. */
export const MAX_VARIABLE_BYTES = 1_400_000;
const CSS_URL = new RegExp(`url\\((?:"|'|&quot;)?(${ASSET_PATHS.source})(?:"|'|&quot;)?\\)`, 'g');

/** The page with every file embedded. A picture that CSS names several times is embedded once, as a variable. */
export function toSingleFile({ html, files }: Bundle): string {
  const variables = new Map(sharedPictures({ html, files }).map((path, index) => [path, `--bs-picture-${index + 1}`]));
  const share = (css: string): string =>
    css.replace(CSS_URL, (url, path: AssetPath) => (variables.has(path) ? `var(${variables.get(path)})` : url));
  const embed = (text: string): string =>
    text.replace(
      ASSET_PATHS,
      (path) => `data:${mediaTypeOf(path) ?? 'application/octet-stream'};base64,${files.get(path)!.toString('base64')}`,
    );

  const definitions = [...variables].map(([path, name]) => `${name}:url(${path})`).join(';');
  return rewriteMarkup(html, {
    style: (css, openingTag) => `${openingTag}${embed(share(css))}</style>`,
    tag: (tag) => embed(tag.replace(/\sstyle="[^"]*"/, share)),
  }).replace('</head>', (end) => (definitions ? `<style>:root{${embed(definitions)}}</style>${end}` : end));
}

function sharedPictures({ html, files }: Bundle): AssetPath[] {
  const css = markupOf(html).map((part) => (part.endsWith('</style>') ? part : (attributeOf(part, 'style') ?? '')));
  const mentions = Map.groupBy(css.flatMap(assetsIn), (path) => path);
  // Variables mean nothing in a font's source, and an SVG font or a file of unknown type may be one.
  const fonts = new Set((css.join('').match(/@font-face[^}]*/gi) ?? []).flatMap(assetsIn));
  return [...mentions.keys()].filter((path) => {
    const { length } = files.get(path)!;
    return (
      mentions.get(path)!.length > 1 && !fonts.has(path) && length >= MIN_SHARED_BYTES && length <= MAX_VARIABLE_BYTES
    );
  });
}
