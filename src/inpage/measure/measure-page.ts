import type { Box } from '../../core/page/box';
import type { ElementNode, NodeId, Page, PageNode, Style, Visibility } from '../../core/page/page';
import { maskFieldNames, unmasked, unmaskFieldNames } from '../finish/field-names';
import { canBeOpened, controlledIds, open } from './closed';
import { readGraphic } from './graphics';
import { headPhrases, namesOf, readHints, readLinkKind, readSignature } from './hints';
import { readStyle } from './read-style';
import { boxOf, CLEAR_SIGHT, clipOf, isCovered, pageSight, type Sight, sightWithin, visiblePart } from './sight';

const NO_BOX: Box = { x: 0, y: 0, width: 0, height: 0 };
const MAX_NESTED_MENUS = 3;
const MAX_REPEATED_SHARE = 0.6; // A closed part that mostly repeats visible phrases is the same menu for another width.

/** Reads the frozen page into plain data, and leaves it as it was. */
export async function measurePage(): Promise<Page> {
  finishAnimations();
  maskFieldNames();
  const page = await new PageReader().read();
  unmaskFieldNames();

  return page;
}

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

class PageReader {
  private readonly nodes: PageNode[] = [];
  private readonly sources: Node[] = [];
  private readonly ids = new Map<Node, NodeId>();
  private readonly styles: Style[] = [];
  private readonly styleIds = new Map<string, number>();
  private readonly graphics: Promise<void>[] = [];
  private readonly range = new Range();
  private readonly headPhrases = headPhrases();

  async read(): Promise<Page> {
    const root = document.documentElement;
    this.list(root, -1);
    this.measure(0, pageSight(), 'shown', { x: 0, y: 0 });
    const size = { width: Math.max(innerWidth, root.scrollWidth), height: root.scrollHeight };
    this.measureClosed();
    await Promise.all(this.graphics);
    return {
      ...size,
      viewportHeight: innerHeight,
      direction: getComputedStyle(document.body).direction === 'rtl' ? 'rtl' : 'ltr',
      body: this.ids.get(document.body)!,
      nodes: this.nodes,
      styles: this.styles,
    };
  }

  private list(source: Element | Text, parent: NodeId): NodeId {
    const id = this.sources.push(source) - 1;
    this.ids.set(source, id);
    if (source instanceof Text) {
      this.nodes.push({ kind: 'text', id, parent, text: source.data, box: NO_BOX, visibility: 'hidden' });
      return id;
    }
    const attributes = Object.fromEntries([...source.attributes].map(({ name, value }) => [name, unmasked(value)]));
    const node: ElementNode = {
      ...{ kind: 'element', id, parent, children: [], end: id, tag: source.localName, attributes },
      ...{ box: NO_BOX, style: 0, visibility: 'hidden', signature: readSignature(source) },
    };
    this.nodes.push(node);
    const hints = source instanceof HTMLElement && !source.matches('html,body') ? readHints(source) : [];
    if (hints.length) node.hints = hints;
    if (node.tag === 'a' && attributes.href !== undefined) node.link = readLinkKind(attributes.href);
    for (const child of source.childNodes) {
      if (child instanceof Element || child instanceof Text) node.children.push(this.list(child, id));
    }
    node.end = this.nodes.length - 1;
    return id;
  }

  private styleId(css: CSSStyleDeclaration): number {
    const style = readStyle(css);
    const key = JSON.stringify(style);
    if (!this.styleIds.has(key)) this.styleIds.set(key, this.styles.push(style) - 1);
    return this.styleIds.get(key)!;
  }

  /** Measures an element and all in it, moved by `shift`. Tells whether any of its text can be seen. */
  private measure(id: NodeId, outer: Sight, seenAs: Visibility, shift: { x: number; y: number }): boolean {
    const node = this.nodes[id] as ElementNode;
    const element = this.sources[id] as Element;
    const css = getComputedStyle(element);
    node.style = this.styleId(css);
    if (css.display === 'none') return false;

    const moved = (box: Box): Box => ({ ...box, x: box.x + shift.x, y: box.y + shift.y });
    const box = boxOf(element);
    const sight = sightWithin(element, css, box, outer);
    if (node.tag === 'nav' && seenAs === 'shown' && isCovered(element)) sight.faded = true;
    const isPainted = !sight.faded && css.visibility === 'visible';
    const seen = isPainted ? visiblePart(box, clipOf(css, outer)) : undefined;
    node.box = moved(seen ?? box);
    if (seen) node.visibility = seenAs;

    let hasText = false;
    const isShut = element.matches('details:not([open])');
    for (const childId of element.matches('svg,select,textarea,video,audio,iframe,object') ? [] : node.children) {
      const child = this.nodes[childId]!;
      if (child.kind === 'element') {
        if (!isShut || child.tag === 'summary') hasText = this.measure(childId, sight, seenAs, shift) || hasText;
      } else if (isPainted && !isShut && child.text.trim()) {
        this.range.selectNode(this.sources[childId]!);
        const textBox = visiblePart(boxOf(this.range), sight.clip);
        if (!textBox || textBox.width < 1 || textBox.height < 4) continue;
        Object.assign(child, { box: moved(textBox), visibility: seenAs });
        hasText = true;
        const hint = this.headPhrases.get(child.text.trim().toLowerCase());
        if (hint) node.hints = [...(node.hints ?? []), hint];
      }
      if (child.visibility !== 'hidden') node.visibility = seenAs;
    }
    const graphic = seen && seen.width > 2 && seen.height > 2 && readGraphic(element, hasText);
    if (graphic) this.graphics.push(Promise.resolve(graphic).then((found) => void (found && (node.graphic = found))));
    return hasText;
  }

  /** Opens menus, tabs, slides and accordions, and measures each where its parent stood while it was closed. */
  private measureClosed(): void {
    const isShown = (element: Element): boolean => this.nodes[this.ids.get(element)!]!.visibility !== 'hidden';
    const phrasesIn = (from: NodeId, to: NodeId): { phrase: string; visibility: Visibility }[] =>
      this.nodes
        .slice(from, to + 1)
        .flatMap((node) =>
          node.kind === 'text' && node.text.trim() ? { ...node, phrase: node.text.trim().toLowerCase() } : [],
        );
    const known = new Set(
      phrasesIn(0, this.nodes.length).flatMap((text) => (text.visibility === 'shown' ? text.phrase : [])),
    );
    const controlled = controlledIds(isShown);
    const closers: (() => void)[] = [];
    const tried = new Set<NodeId>();

    for (let depth = 0; depth < MAX_NESTED_MENUS; depth++) {
      const roots = this.nodes.filter((node): node is ElementNode => {
        if (node.kind === 'text' || node.visibility !== 'hidden' || node.parent < 0 || tried.has(node.id)) return false;
        const element = this.sources[node.id];
        if (this.nodes[node.parent]!.visibility === 'hidden' || !(element instanceof HTMLElement)) return false;
        tried.add(node.id);
        if (
          !isSlidAside(node, this.nodes[node.parent]!) &&
          !isDrawer(node, element) &&
          !canBeOpened(element, controlled, isShown)
        )
          return false;
        const phrases = phrasesIn(node.id, node.end).map(({ phrase }) => phrase);
        if (!phrases.length) return !!element.querySelector('img');
        const isMenu = element.querySelectorAll('a').length >= phrases.length / 2;
        const isNew =
          (isMenu ? element.matches('li>*') : controlled.has(element.id)) ||
          phrases.filter((phrase) => known.has(phrase)).length <= MAX_REPEATED_SHARE * phrases.length;
        if (isNew) for (const phrase of phrases) known.add(phrase);
        return isNew;
      });
      if (!roots.length) break;
      closers.push(...roots.map(({ id }) => open(this.sources[id] as HTMLElement)));
      finishAnimations();
      for (const { id, parent } of roots) {
        const [before, after] = [this.nodes[parent]!.box, boxOf(this.sources[parent] as Element)];
        this.measure(id, CLEAR_SIGHT, 'closed', { x: 0, y: before.y - after.y });
        this.hideOpeners(this.sources[id] as Element);
      }
    }
    for (const close of closers.reverse()) close();
  }

  /** The word that opens a hidden menu is the old design's, and says nothing once the menu is laid open. */
  private hideOpeners(menu: Element): void {
    if (!menu.id || !menu.matches('nav')) return;
    for (const opener of document.querySelectorAll(`a[href="#${CSS.escape(menu.id)}"]`)) {
      const { id, end } = this.nodes[this.ids.get(opener)!] as ElementNode;
      for (const node of this.nodes.slice(id, end + 1)) node.visibility = 'hidden';
    }
  }
}

/** A slide that waits beside the visible ones, on a track that is cut off at the side. */
const isSlidAside = ({ box, children }: ElementNode, parent: PageNode): boolean =>
  children.length > 0 &&
  box.width > 80 &&
  box.height > 0.5 * parent.box.height &&
  Math.abs(box.y - parent.box.y) < 40 &&
  parent.parent > 0 &&
  box.x >= parent.box.x + parent.box.width - 4;

/** A panel of links that waits beside the page. */
const isDrawer = ({ box }: ElementNode, element: Element): boolean =>
  box.width >= 160 &&
  box.height >= innerHeight / 2 &&
  (box.x + box.width <= 0 || box.x >= innerWidth) &&
  element.matches('nav,:has(nav)') &&
  !/\b(cart|search)\b/.test(namesOf(element));
