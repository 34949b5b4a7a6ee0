import { runsOf } from '../../collections';
import { prototypeOf } from '../../match/pins';
import { inkOf } from '../../match/subject';
import { overlapX, overlapY } from '../../page/box';
import { elementAt, isPhoto, paints, styleAt } from '../../page/nodes';
import { MARKS } from '../../plan/marks';
import { fieldsOf, isPicture, itemsOf } from '../../segment/fields';
import { leavesOf, partsOf, pathOf, regionAt } from '../../segment/read';
import type { Region, RegionId } from '../../segment/region';
import { addClass, addStyle, isTag, type Piece, tag, type Tag } from '../dom';
import { formOf } from '../forms';
import { mediaOf } from '../media';
import { logoSize, pictureOf } from '../pictures';
import { dressedInKit } from '../prose';
import { blocksOf, wordsOf } from '../semantic';
import type { Source } from '../source';
import type { Look } from './looks';

const LINE_HEIGHT = 56; // Pixels. Things no taller than this can share a line.

/** How many cards go in a row so that no row is left with a stray one, as near to `usual` as can be. */
export function columnsFor(count: number, usual: number): number {
  if (count <= usual) return count;
  const choices = [usual, usual - 1, usual + 1].filter((across) => across >= 2 && (across <= usual || across <= 4));
  return (
    choices.find((across) => count % across === 0) ??
    choices.find((across) => count % across >= across - 1 && across > 2) ??
    usual
  );
}

/** Sets content that has no slot, keeping its own arrangement in the layout's type and colours. */
export class Composer {
  constructor(
    private readonly source: Source,
    private readonly look: Look,
    /** The room that there is, in pixels. */
    private readonly width: number,
    /** Regions that are left out. */
    private readonly isDropped: (id: RegionId) => boolean,
    /** The heading to set as a section's title. */
    private readonly title?: Region,
  ) {}

  /** Some parts, within whatever groups they make up wholly. */
  compose(parts: Region[]): Piece[] {
    const { tree } = this.source;
    const ids = new Set(parts.map(({ id }) => id));
    const wholeOf = (part: Region): Region => {
      const around = pathOf(tree, part.id);
      const limit = around.findIndex(
        (region, at) => at > 0 && (region.repeat || !partsOf(tree, region.id).every(({ id }) => ids.has(id))),
      );
      return around.at(limit < 0 ? -1 : limit - 1)!;
    };
    const wholes = [...new Set(parts.map(wholeOf))];
    if (wholes.length < 2 || wholes.some(({ role }) => role !== 'sidebar')) return this.arranged(wholes);
    // A sidebar's boxes, in a layout that has no sidebar, stand side by side.
    const across = Math.max(1, Math.min(wholes.length, 3, Math.floor(this.width / 230)));
    const boxes = wholes.map((box) =>
      tag(
        'div',
        { class: 'bs-stack' },
        new Composer(this.source, this.look, this.width / across, this.isDropped).set(box),
      ),
    );
    return [
      tag(
        'div',
        {
          class: 'bs-grid',
          style: `--bs-across:${across};justify-content:start;text-align:start;--bs-justify:start;--bs-side:0`,
        },
        boxes,
      ),
    ];
  }

  private arranged(regions: Region[]): Piece[] {
    const { tree } = this.source;
    const shown = regions.filter(({ id }) => !this.isDropped(id));
    const isBeside = (a: Region, b: Region): boolean =>
      !a.backdrop &&
      !b.backdrop &&
      a.closed === b.closed &&
      overlapY(a.box, b.box) > 0.5 * Math.min(a.box.height, b.box.height) &&
      overlapX(a.box, b.box) < 0.5 * Math.min(a.box.width, b.box.width);
    const isSmall = (region: Region): boolean => inkOf(tree, region).height <= LINE_HEIGHT && region.wordCount <= 12;
    return runsOf(shown, (region, row) => !isBeside(row.at(-1)!, region)).flatMap((row): Piece[] => {
      if (row.length === 1) return this.set(row[0]!);
      const cells = row.map((region) => tag('div', { class: 'bs-stack' }, this.set(region)));
      if (row.every(isSmall)) return [tag('div', { class: 'bs-line' }, cells)];
      const isMarker = (region: Region): boolean => inkOf(tree, region).width <= 110 && region.wordCount < 3;
      if (row.length === 2 && row.some(isMarker)) {
        cells.forEach((cell, at) => addStyle(cell, isMarker(row[at]!) ? 'flex:none' : 'flex:1'));
        return [
          tag(
            'div',
            {
              class: 'bs-line',
              style: 'flex-wrap:nowrap;align-items:start;text-align:start;--bs-justify:start;--bs-side:0',
            },
            cells,
          ),
        ];
      }
      const widest = Math.max(...row.map(({ box }) => box.width));
      cells.forEach((cell, at) =>
        addStyle(cell, `--bs-share:${Math.max(0.5, row[at]!.box.width / widest).toFixed(1)}`),
      );
      return [
        tag(
          'div',
          {
            class: 'bs-columns',
            style: `--bs-justify:start;--bs-side:0${row.some((region) => !region.wordCount) ? '' : ';align-items:start'}`,
          },
          cells,
        ),
      ];
    });
  }

  private set(region: Region): Piece[] {
    if (region.repeat) return [this.list(region)];
    if (region.children.length) return this.arranged(region.children.map((id) => regionAt(this.source.tree, id)));
    const made = this.leaf(region);
    made.attributes[MARKS.region] = String(region.id);
    return [made];
  }

  private leaf(leaf: Region): Tag {
    const { source, look } = this;
    const link = source.linkOf(leaf);
    const href = link && source.hrefOf(link);
    const linked = (pieces: Piece[]): Piece[] => (link ? [tag('a', { href, class: 'bs-plain' }, pieces)] : pieces);
    if (leaf.role === 'media') return mediaOf(source.page, elementAt(source.page, leaf.core));
    if (isPicture(source.tree, leaf)) return tag('div', { class: look.text }, linked([this.picture(leaf)]));
    if (leaf.role === 'form' || leaf.role === 'search') return formOf(source, leaf, look);
    if (/^(prose|table|code)$/.test(leaf.role))
      return tag(
        'div',
        { class: 'bs-prose' },
        blocksOf(source, leaf).map((block) => dressedInKit(block, look)),
      );
    const words = wordsOf(source, leaf);
    for (const inner of words.filter(isTag))
      if (inner.name === 'a') addStyle(inner, 'color:inherit;text-decoration:underline');
    if (
      leaf.role === 'button' &&
      !leaf.hints.includes('tag') &&
      !pathOf(source.tree, leaf.id).some(({ role }) => role === 'navigation')
    ) {
      return tag('div', {}, [tag('a', { href, class: `bs-button ${look.button}` }, words)]);
    }
    if (leaf.role === 'link' || leaf.role === 'button')
      return tag('div', { class: look.text }, [tag('a', { href, class: `bs-set ${look.link}` }, words)]);
    if (leaf === this.title) return tag('h2', { class: `bs-set ${look.title}` }, linked(words));
    if (/^(heading|logo|price)$/.test(leaf.role))
      return tag(leaf.role === 'heading' ? 'h3' : 'div', { class: `bs-set ${look.heading}` }, linked(words));
    return tag('p', { class: `bs-set bs-measure ${leaf.role === 'meta' ? look.small : look.text}` }, linked(words));
  }

  private picture(leaf: Region): Tag {
    const { source, look } = this;
    const graphic = source.graphicOf(leaf)!;
    const measured = elementAt(source.page, leaf.core).box;
    // A picture in a closed panel may never have been given its height.
    const box = leaf.closed
      ? { ...measured, height: Math.round((measured.width * graphic.height) / graphic.width) }
      : measured;
    const inItem = pathOf(source.tree, leaf.id).some(({ repeat }) => repeat);
    if (leaf.role === 'logo') return pictureOf(source, leaf, logoSize(graphic, 36), look.backdrop);
    if (leaf.role === 'icon') {
      const height = Math.min(
        64,
        Math.max(20, graphic.source === 'glyph' ? styleAt(source.page, leaf.core).fontSize * 1.2 : box.height),
      );
      return pictureOf(
        source,
        leaf,
        `height:${height}px;width:${Math.round((height * graphic.width) / graphic.height)}px;object-fit:contain;display:inline-block`,
        look.backdrop,
      );
    }
    if (graphic.cutOut || box.width < 200) {
      const round = styleAt(source.page, leaf.core).borderRadius.includes('%') ? ';border-radius:50%' : '';
      return pictureOf(
        source,
        leaf,
        `width:${box.width}px;max-width:100%;height:auto;max-height:520px;aspect-ratio:${box.width}/${box.height};object-fit:${graphic.cutOut ? 'contain' : 'cover'};display:inline-block${round}`,
        look.backdrop,
      );
    }
    // The photos of a list share one shape, so that its rows are even.
    const isTile =
      isPhoto(graphic) && pathOf(source.tree, leaf.id).some(({ role, wordCount }) => role === 'item' && wordCount < 30);
    const shape =
      isTile && !leaf.closed
        ? elementAt(source.page, regionAt(source.tree, prototypeOf(source.tree, leaf.id)).core).box
        : box;
    const ratio = leaf.backdrop
      ? inItem
        ? '3/2'
        : '21/9'
      : Math.max(isTile ? 0.8 : 0, shape.width / shape.height).toFixed(3);
    const fit = isPhoto(graphic) ? '' : ';object-fit:contain';
    const most =
      (inItem && isPhoto(graphic)) || leaf.backdrop
        ? ''
        : `;max-width:${Math.round(1.25 * box.width)}px;display:inline-block`;
    return addClass(
      pictureOf(source, leaf, `aspect-ratio:${ratio};max-height:600px${most}${fit}`, look.backdrop),
      'bs-cover',
    );
  }

  private list(list: Region): Tag {
    const { tree, page } = this.source;
    const items = itemsOf(tree, list).filter(({ id }) => !this.isDropped(id));
    const marks = { [MARKS.region]: String(list.id), [MARKS.menu]: list.role === 'navigation' ? '' : undefined };
    const across = items.filter((item) => overlapY(item.box, items[0]!.box) > 4).length;
    const { fields } = fieldsOf(tree, list);
    const isBare = fields.length === 1 && !fields[0]!.repeat;
    const isBrief = items.every((item) =>
      leavesOf(tree, item.id)
        .filter((leaf) => leaf.closed === item.closed)
        .every((leaf) => leaf.box.height <= LINE_HEIGHT + 24 && leaf.wordCount <= 5),
    );
    const entries = (name: string): Tag[] =>
      items.map((item) => tag(name, { class: name === 'div' ? 'bs-stack' : this.look.text }, this.set(item)));
    if (list.role === 'navigation' && list.zone === 'header' && items.every((item) => item.wordCount < 40))
      return tag(
        'ul',
        { class: 'bs-row', ...marks },
        items.map((item) => menuEntry(this.source, item, `bs-set ${this.look.link}`)),
      );
    if (
      (isBrief && across > 1 && fields.filter(({ wordCount }) => wordCount).length <= 1) ||
      (isBare && !list.wordCount && items[0]!.box.width < 220)
    ) {
      return tag('ul', { class: 'bs-row', ...marks }, entries('li'));
    }
    const isGallery =
      items.length > 2 && list.wordCount < 12 * items.length && fields.some(({ role }) => role === 'picture');
    if (across > 1 || isGallery || (isBare && !list.wordCount)) {
      const least = list.wordCount / items.length > 6 ? 220 : 130;
      const columns = columnsFor(
        items.length,
        Math.max(1, Math.min(Math.max(isGallery ? 3 : 2, across), 6, Math.floor(this.width / (least + 32)))),
      );
      const isCard =
        list.wordCount > 0 &&
        items.every((item) => leavesOf(tree, item.id).length > 1) &&
        [items[0]!.nodes[0]!, regionAt(tree, items[0]!.children[0] ?? items[0]!.id).nodes[0] ?? 0].some((id) =>
          paints(styleAt(page, id)),
        );
      return tag(
        'div',
        { class: 'bs-grid', style: `--bs-across:${columns};--bs-least:${least}px`, ...marks },
        entries('div').map((entry) => addClass(entry, isCard ? 'bs-card' : '')),
      );
    }
    if (
      isBare &&
      fields[0]!.role === 'text' &&
      list.zone === 'main' &&
      elementAt(page, items[0]!.nodes[0]!).tag === 'li' &&
      list.wordCount > 4 * items.length
    )
      return tag('ul', { class: 'bs-bullets', ...marks }, entries('li'));
    if (fields.filter(({ repeat, wordCount }) => !repeat && wordCount).length <= 1)
      return tag('ul', { class: 'bs-lines', ...marks }, entries('li'));
    return tag(
      'div',
      {
        class: 'bs-stack',
        style: `gap:${items[0]!.box.height > 80 ? 36 : 16}px;text-align:start;--bs-justify:start;--bs-side:0`,
        ...marks,
      },
      entries('div'),
    );
  }
}

/** A menu's entry as a plain link, with any further links in it as a drop-down. */
export function menuEntry(source: Source, item: Region, className?: string): Tag {
  const [label, ...rest] = leavesOf(source.tree, item.id).filter((leaf) => leaf.wordCount);
  const linkTo = (leaf: Region): Tag => {
    const link = source.linkOf(leaf);
    return tag(
      'a',
      {
        href: link && source.hrefOf(link),
        class: leaf === label ? className : undefined,
        [MARKS.region]: String(leaf.id),
      },
      wordsOf(source, leaf),
    );
  };
  const submenu = rest.length
    ? [
        tag(
          'ul',
          { class: 'bs-submenu' },
          rest.map((leaf) => tag('li', {}, [linkTo(leaf)])),
        ),
      ]
    : [];
  return tag('li', {}, label ? [linkTo(label), ...submenu] : []);
}
