import { AtRule, list, type Declaration, type Node, type Root, type Rule } from 'postcss';
import parse from 'postcss-safe-parser';
import parseValue, { type Node as ValueNode } from 'postcss-value-parser';
import { MISSING_FILE } from '../../../core/capture/addresses';
import type { FrozenMarkup, Scope, SheetSource } from '../../../core/capture/frozen-page';
import type { Downloads } from '../downloads';
import { decodeSheet } from './decode';
import { scopeSelectors } from './scope-selectors';
import { splitRules } from './split-rules';
import { isUsefulRange, mayMatch, unescapeCss } from './usage';

const NAMES_A_FILE = /(url|image-set)\(/i;
const NEEDS_WORK = /url\((?!["']?data:)|image-set\(|@import|@charset|:defined/i;
const UNUSABLE_FONT = /embedded-opentype|\.eot\b|format\(["']?svg|\.svg\b/i;

/** Rewrites a page's CSS to stand alone: imports inlined, files named by asset path, and the rest as it was written. */
export class StyleFreezer {
  readonly #names: Set<string>;

  constructor(
    private readonly downloads: Downloads,
    private readonly markup: FrozenMarkup,
  ) {
    this.#names = new Set(markup.names.map((name) => name.toLowerCase()));
  }

  async sheet({ url, text, base }: SheetSource, scope: Scope | undefined): Promise<string> {
    const css = (url ? await this.#fetch(url) : '') + text;
    const freezeRules = (rules: string, index: number): Promise<string> | string =>
      this.markup.hasScopes || NEEDS_WORK.test(rules)
        ? this.#rules(rules, { base, scope, isFirst: index === 0 })
        : rules;
    return (await Promise.all(splitRules(css).map(freezeRules))).join('');
  }

  async #rules(
    css: string,
    { base, scope, isFirst }: { base: string; scope?: Scope; isFirst: boolean },
  ): Promise<string> {
    const root = await this.#inline(css, base, [base], isFirst);
    root.walkRules((rule) => {
      // With no script, no custom element is ever defined.
      if (rule.selector.includes(':defined')) rule.selector = rule.selector.replaceAll(':defined', ':is(*)');
      const isKeyframe = rule.parent instanceof AtRule && /keyframes$/i.test(rule.parent.name);
      if (this.markup.hasScopes && !isKeyframe) rule.selector = scopeSelectors(rule.selector, scope);
    });
    return root.toString();
  }

  /** For a `style` attribute. */
  declarations(text: string, base: string): Promise<string> {
    return this.#storeFiles(text, base);
  }

  async #fetch(url: string): Promise<string> {
    const download = await this.downloads.read(url);
    if (download && !download.mediaType.includes('html')) return decodeSheet(download, this.markup.encoding);
    this.downloads.noteMissing(url);
    return '';
  }

  async #inline(css: string, base: string, importers: string[], mayImport = true): Promise<Root> {
    const root = parse(css, { map: false }) as Root;
    const work: Promise<void>[] = [];
    root.walk((node) => {
      if (node.type === 'decl') {
        if (NAMES_A_FILE.test(node.value)) work.push(this.#declaration(node, base));
      } else if (node.type === 'atrule' && /^(import|charset)$/i.test(node.name)) {
        if (mayImport && /import/i.test(node.name)) work.push(this.#import(node, base, importers));
        else node.remove();
      } else if (node.type !== 'comment' && node.nodes) mayImport = false;
    });
    await Promise.all(work);
    return root;
  }

  async #import(rule: AtRule, base: string, importers: string[]): Promise<void> {
    const [target, ...conditions] = parseValue(rule.params).nodes.filter(({ type }) => type !== 'comment');
    const written = target?.type === 'function' ? target.nodes[0]?.value : target?.value;
    const url = URL.parse(unescapeCss(written ?? ''), base)?.href;
    if (!url || importers.includes(url)) return void rule.remove();
    const imported = await this.#inline(await this.#fetch(url), url, [...importers, url]);
    imported.raws.semicolon = true;
    const wrappers = wrappersOf(conditions);
    rule.replaceWith(wrappers.reduceRight((nodes, wrapper) => [wrapper.append(nodes)], [...imported.nodes]));
  }

  async #declaration(declaration: Declaration, base: string): Promise<void> {
    const parent: Node | undefined = declaration.parent;
    if (parent instanceof AtRule && /^font-face$/i.test(parent.name))
      return this.#fontSource(declaration, parent, base);
    // A framework may name hundreds of pictures that this page never shows.
    const isUnused = parent?.type === 'rule' && !(parent as Rule).selectors.some((one) => mayMatch(one, this.#names));
    if (isUnused && NEEDS_WORK.test(declaration.value)) declaration.remove();
    else declaration.value = await this.#storeFiles(declaration.value, base);
  }

  /** Keeps the first of a font's formats that loads. */
  async #fontSource(declaration: Declaration, face: AtRule, base: string): Promise<void> {
    const range = face.nodes?.find(
      (node): node is Declaration => node.type === 'decl' && node.prop === 'unicode-range',
    );
    const isWanted = !range || isUsefulRange(range.value, this.markup.characters);
    const sources = list.comma(declaration.value);
    const kept = sources.filter((source) => !NAMES_A_FILE.test(source));
    for (const source of isWanted ? sources.filter((one) => NAMES_A_FILE.test(one)) : []) {
      if (!source.includes('data:') && UNUSABLE_FONT.test(source)) continue;
      const stored = await this.#storeFiles(source, base, { isOptional: true });
      if (stored.includes(`"${MISSING_FILE}"`)) continue;
      kept.push(stored);
      break;
    }
    if (!isWanted) face.remove();
    // A face with no source would be ignored, where one that fails hands over to the next family.
    else declaration.value = kept.join(',') || `url("${MISSING_FILE}")`;
  }

  async #storeFiles(value: string, base: string, { isOptional = false } = {}): Promise<string> {
    const parsed = parseValue(value);
    const addresses: ValueNode[] = [];
    parsed.walk((node) => {
      if (node.type !== 'function') return;
      if (/^url$/i.test(node.value)) addresses.push(...node.nodes.slice(0, 1));
      if (/image-set$/i.test(node.value)) addresses.push(...node.nodes.filter(({ type }) => type === 'string'));
    });
    const store = async (node: ValueNode): Promise<void> => {
      if (/^(#|data:|$)/i.test(node.value)) return;
      const url = URL.parse(unescapeCss(node.value), base)?.href ?? '';
      const path = await this.downloads.store(url);
      if (!path && !isOptional) this.downloads.noteMissing(url);
      Object.assign(node, { type: 'string', quote: '"', value: path ?? MISSING_FILE });
    };
    await Promise.all(addresses.map(store));
    return parsed.toString();
  }
}

/** The `@supports`, `@media` and `@layer` blocks, outermost first, that mean what an import's conditions meant. */
function wrappersOf(conditions: ValueNode[]): AtRule[] {
  const wrap = (name: string, params: string): AtRule =>
    new AtRule({ name, params, nodes: [], raws: { semicolon: true } });
  const [layer, supports] = ['layer', 'supports'].map((name) => conditions.find(({ value }) => value === name));
  const inside = (node: ValueNode): string => (node.type === 'function' ? parseValue.stringify(node.nodes) : '');
  const media = parseValue.stringify(conditions.filter((node) => node !== layer && node !== supports)).trim();
  return [
    ...(supports ? [wrap('supports', `(${inside(supports)})`)] : []),
    ...(media ? [wrap('media', media)] : []),
    ...(layer ? [wrap('layer', inside(layer))] : []),
  ];
}
