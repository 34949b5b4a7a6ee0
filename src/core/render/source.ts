import { elementAt, elementsIn, holds, lineageOf, nodeAt, nodesIn, textsIn } from '../page/nodes';
import type { ElementNode, Graphic, NodeId, Page } from '../page/page';
import type { Edit } from '../project/edit';
import { leavesOf, textOf } from '../segment/read';
import { resolveRef } from '../segment/refs';
import type { Region, RegionId, RegionTree } from '../segment/region';
import { type Piece, tag } from './dom';

/** The content page as the renderer reads it: with the designer's rewrites, and with in-page links that still land. */
export class Source {
  readonly page: Page;
  private readonly texts = new Map<RegionId, string>();
  private readonly pictures = new Map<RegionId, string>();
  /** Each id that a link points at, to its name in the result. */
  private readonly anchorNames = new Map<string, string>();
  /** The link that stands in for each menu button that opened a tab. */
  private readonly tabLinks = new Map<RegionId, ElementNode>();
  private readonly anchorsByLeaf = new Map<RegionId, string[]>();

  constructor(
    readonly tree: RegionTree,
    layout: Page,
    edits: readonly Edit[],
  ) {
    this.page = tree.page;
    for (const edit of edits) {
      if (edit.kind !== 'rewrite' && edit.kind !== 'swap-picture') continue;
      const id = resolveRef(tree, edit.content);
      if (id === undefined) continue;
      if (edit.kind === 'rewrite') this.texts.set(leavesOf(tree, id)[0]!.id, edit.text);
      else this.pictures.set(leavesOf(tree, id)[0]!.id, edit.picture);
    }
    this.findAnchors(layout);
    this.findTabs();
  }

  private findAnchors(layout: Page): void {
    const elementsOf = (page: Page): ElementNode[] => page.nodes.filter((node) => node.kind === 'element');
    const taken = new Set(elementsOf(layout).map(({ attributes }) => attributes.id));
    const elements = elementsOf(this.page);
    const wanted = new Set(
      elements.flatMap(({ link, attributes }) => (link === 'anchor' ? fragmentOf(attributes.href!) : [])),
    );
    const leaves = leavesOf(this.tree, 0)
      .filter((leaf) => leaf.wordCount)
      .sort((a, b) => a.nodes[0]! - b.nodes[0]!);
    for (const element of elements) {
      const id = idOf(element);
      if (!id || !wanted.delete(id)) continue;
      const name = taken.has(id) ? `to-${id}` : id;
      this.anchorNames.set(id, name);
      const leaf = leaves.find(
        ({ nodes }) => nodes[0]! >= element.id || nodes.some((node) => holds(nodeAt(this.page, node), element.id)),
      );
      const isInProse = leaf?.role === 'prose' && leaf.nodes[0]! <= element.id && element.visibility !== 'hidden';
      if (leaf && !isInProse) this.anchorsByLeaf.set(leaf.id, [...(this.anchorsByLeaf.get(leaf.id) ?? []), name]);
    }
  }

  /** Tabs are laid open one below the other, so a menu's button leads to the title that begins with its label. */
  private findTabs(): void {
    const { tree } = this;
    const menu = tree.regions.find(({ role }) => role === 'navigation');
    const said = ({ id }: Region): string => textOf(tree, id).toLowerCase();
    const titles = leavesOf(tree, 0).filter(({ role, zone }) => role === 'heading' && zone === 'main');
    for (const label of menu ? leavesOf(tree, menu.id) : []) {
      const button = lineageOf(this.page, label.core).find(({ tag: name }) => name === 'button');
      const title = button && label.wordCount > 0 && titles.find((each) => said(each).startsWith(said(label)));
      if (!title) continue;
      const name = `tab-${this.tabLinks.size + 1}`;
      this.anchorsByLeaf.set(title.id, [...(this.anchorsByLeaf.get(title.id) ?? []), name]);
      this.tabLinks.set(label.id, { ...button, attributes: { href: `#${name}` } });
    }
  }

  rewriteOf(leaf: Region): string | undefined {
    return this.texts.get(leaf.id);
  }

  graphicOf(leaf: Region): Graphic | undefined {
    const { graphic } = elementAt(this.page, leaf.core);
    const url = this.pictures.get(leaf.id);
    return url && graphic ? { ...graphic, url, source: 'image', monochrome: false } : graphic;
  }

  /** The places that links land on, to be put just before a leaf's words. */
  anchorsOf(leaf: Region): Piece[] {
    return (this.anchorsByLeaf.get(leaf.id) ?? []).map((id) => tag('span', { id, class: 'bs-anchor' }));
  }

  /** The id by which links reach an element of a running text. */
  anchorNameOf(element: ElementNode): string | undefined {
    return this.anchorNames.get(idOf(element) ?? '');
  }

  hrefOf({ attributes: { href }, link }: ElementNode): string | undefined {
    if (href === undefined || /^\W*(javascript|vbscript|data):/i.test(href.replace(/\s/g, ''))) return undefined;
    const name = link === 'anchor' && this.anchorNames.get(fragmentOf(href));
    return name ? `#${encodeURIComponent(name)}` : href;
  }

  /** The link that the whole of a leaf is. */
  linkOf(leaf: Region): ElementNode | undefined {
    const link = lineageOf(this.page, leaf.core).find((element) => element.link);
    const isWhole =
      !!link && textsIn(this.page, leaf.nodes).every(({ id, text }) => holds(link, id) || !/[\p{L}\p{N}]/u.test(text));
    return isWhole ? link : this.tabLinks.get(leaf.id);
  }

  /** What a picture says to someone who cannot see it. */
  altOf(id: NodeId): string {
    const element = elementAt(this.page, id);
    const link = lineageOf(this.page, id).find(({ link: kind }) => kind);
    const isAlone = link && !textsIn(this.page, [link.id]).length;
    const labels = (isAlone ? [element, ...elementsIn(this.page, [link.id])] : [element]).flatMap(
      ({ attributes }) => attributes.alt || attributes['aria-label'] || attributes.title || [],
    );
    const hidden = isAlone
      ? nodesIn(this.page, [link.id])
          .map((node) => (node.kind === 'text' ? node.text : ''))
          .join('')
          .trim()
      : '';
    return labels[0] ?? (hidden.length < 60 ? hidden : '');
  }
}

const idOf = ({ attributes, tag: name }: ElementNode): string | undefined =>
  attributes.id ?? (name === 'a' ? attributes.name : undefined);
const fragmentOf = (href: string): string =>
  new URLSearchParams(`id=${href.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('id')!;
