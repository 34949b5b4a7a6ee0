import { extname } from 'node:path';
import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import type { Bundle } from './bundle';
import { assetsIn, attributeOf, markupOf, rewriteMarkup } from './markup';

export const INDEX_FILE = 'index.html';
export const ASSET_FOLDER = 'assets';
export const GENERATOR = '<meta name="generator" content="Bricolage Studio"';
const MAX_NAME_LENGTH = 40;

/** The page as files to build on, by relative path: formatted HTML and CSS, and assets named for what they are. */
export async function toSiteFiles({ html, files }: Bundle): Promise<Map<string, Uint8Array>> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/html'),
    import('prettier/plugins/postcss'),
  ]);
  const uniqueName = namer();
  const names = new Map<AssetPath, string>();
  for (const [path, description] of markupOf(html).flatMap(describeAssets)) {
    if (!names.has(path)) names.set(path, uniqueName(description, extname(path)));
  }

  // Stylesheets lie beside the page, so that an address in a variable means the same wherever it is used.
  const relink = (text: string): string => text.replace(ASSET_PATHS, (path) => `${ASSET_FOLDER}/${names.get(path)}`);
  const sheets = new Map<string, string>();
  const index = rewriteMarkup(html, {
    tag: (tag) => relink(tag),
    style: (css, openingTag) => {
      const name = uniqueName('styles', '.css');
      const media = attributeOf(openingTag, 'media');
      sheets.set(name, relink(css));
      return `<link rel="stylesheet" href="${name}"${media ? ` media="${media}"` : ''}>`;
    },
  }).replace('</head>', `\n${GENERATOR}>\n</head>`);

  const site = new Map<string, Uint8Array>();
  // Prettier rejects some markup and CSS that browsers accept. Such a file is still right as it stands.
  const formatted = async (text: string, parser: string): Promise<Buffer> =>
    Buffer.from(
      await format(text, {
        parser,
        plugins,
        printWidth: 120,
        embeddedLanguageFormatting: 'off',
        htmlWhitespaceSensitivity: 'strict',
      }).catch(() => text),
    );
  site.set(INDEX_FILE, await formatted(index, 'html'));
  for (const [name, css] of sheets) site.set(name, await formatted(css, 'css'));
  for (const [path, name] of names) site.set(`${ASSET_FOLDER}/${name}`, files.get(path)!);
  return site;
}

function describeAssets(markup: string): [AssetPath, string][] {
  const all = (text: string, description: string): [AssetPath, string][] =>
    assetsIn(text).map((path) => [path, description]);
  if (markup.endsWith('</style>')) {
    const faces = markup.match(/@font-face[^}]*/gi) ?? [];
    return [...faces.flatMap((face) => all(face, describeFace(face))), ...all(markup, 'background')];
  }
  if (/^<link\s/i.test(markup)) return all(markup, 'favicon');
  return all(markup, attributeOf(markup, 'alt')?.replace(/&\w+;/g, ' ') ?? '');
}

function describeFace(face: string): string {
  return ['family', 'weight', 'style']
    .map((descriptor) => new RegExp(`font-${descriptor}\\s*:([^;]*)`, 'i').exec(face)?.[1] ?? '')
    .join(' ')
    .replaceAll('normal', '');
}

function namer(): (description: string, extension: string) => string {
  const taken = new Set<string>();
  return (description, extension) => {
    const words = description.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, MAX_NAME_LENGTH);
    const stem = words.match(/[a-z0-9]+/g)?.join('-') ?? 'picture';
    let name = stem + extension;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}${extension}`;
    taken.add(name);
    return name;
  };
}

export async function toZip(files: Map<string, Uint8Array>): Promise<Uint8Array> {
  // The build for Node declares `require`, which clashes with the bundler's own.
  const { zipSync } = await import('fflate/browser');
  const isCompressed = (name: string): boolean => /\.(jpe?g|png|gif|webp|avif|woff2?|mp4|webm)$/.test(name);
  // A zip holds local times, so a fixed local date gives the same bytes in every time zone.
  return zipSync(
    Object.fromEntries([...files].map(([name, bytes]) => [name, [bytes, { level: isCompressed(name) ? 0 : 6 }]])),
    { mtime: new Date(2000, 0, 1, 12) },
  );
}
