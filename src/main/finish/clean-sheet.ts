import type { Declaration, Root } from 'postcss';
import safeParse from 'postcss-safe-parser';
import parseValue from 'postcss-value-parser';
import { unescapeCss } from '../capture/styles/usage';

const ICON_FONT = /awesome|icon|symbols/i;
const OWN_ADDRESS = /^(\/assets\/|data:|#)/;
const WORDS = /\p{L}{2}|[\p{sc=Han}\p{sc=Hangul}]/u;

/** A stylesheet without anything that names or calls the site it came from: comments, words and outside addresses. */
export function cleanSheet(css: string): Root {
  const root = safeParse(css, { map: false }) as Root;
  const declarations: Declaration[] = [];
  root.walk((node) => {
    if (node.type === 'decl') declarations.push(node);
    else if (node.type === 'comment' || (node.type === 'atrule' && /^(import|charset)$/i.test(node.name)))
      node.remove();
  });
  const contents = declarations.filter(({ prop }) => prop.toLowerCase() === 'content');
  const printed = new Set(contents.flatMap(({ value }) => value.match(/--[\w-]+/g) ?? []));
  for (const declaration of [...contents, ...declarations.filter(({ prop }) => printed.has(prop))])
    removeWords(declaration);
  for (const declaration of declarations) {
    if (declaration.value.includes('/*'))
      declaration.value = declaration.value.replace(/("[^"]*"|'[^']*'|url\([^)]*\))|\/\*.*?\*\//gs, '$1') || ' ';
    if (declaration.prop === 'src') keepBestSource(declaration);
    else if (/url\(/i.test(declaration.value)) removeOutsideAddresses(declaration);
  }
  return root;
}

function removeWords(declaration: Declaration): void {
  const isLigature = declaration.parent!.some(
    (node) => node.type === 'decl' && node.prop.startsWith('font') && ICON_FONT.test(node.value),
  );
  const hasWords = parseValue(declaration.value).nodes.some(
    ({ type, value }) => type === 'string' && WORDS.test(unescapeCss(value)),
  );
  // With `none` a badge goes whole, where an empty string would leave its coloured box.
  if (hasWords && !isLigature) declaration.value = 'none';
}

function removeOutsideAddresses(declaration: Declaration): void {
  const value = parseValue(declaration.value);
  value.walk((node) => {
    if (node.type !== 'function' || node.value.toLowerCase() !== 'url' || OWN_ADDRESS.test(node.nodes[0]?.value ?? ''))
      return;
    Object.assign(node, { type: 'word', value: 'none' });
  });
  declaration.value = value.toString();
}

/**
 * A face lists the same font in up to five formats, and every browser now reads the first of these. One whose file was
 * not saved is left with no source, so that its family's other faces stand in for it and not a system font.
 */
function keepBestSource(declaration: Declaration): void {
  const files = declaration.value.match(/\/assets\/[\w.]+/g) ?? [];
  const usable = files.filter((file) => !/\.(eot|svg)$/.test(file));
  const best = usable.find((file) => file.endsWith('.woff2')) ?? usable[0];
  if (best) declaration.value = `url(${best})`;
  else if (!/data:(?!,)|^\s*local\([^)]*\)\s*(,\s*local\([^)]*\)\s*)*$/.test(declaration.value)) declaration.remove();
}
