import { sum } from '../collections';
import { isBulky, leadOf } from '../match/plain';
import { inkOf } from '../match/subject';
import { centerX, union } from '../page/box';
import { nodesIn, paints, styleAt } from '../page/nodes';
import type { Page } from '../page/page';
import type { Fill } from '../plan/plan';
import { isPicture } from '../segment/fields';
import { leavesOf, regionAt } from '../segment/read';
import type { Region } from '../segment/region';
import { type Band, flatten } from './band';
import { addClass, addStyle, ancestorsOf, append, insertBefore, isTag, type Piece, remove } from './dom';
import { setBeside } from './kit/beside';
import { figureOf, kitOf } from './kit/compose';
import { footerOf } from './kit/footer';
import { settingFor } from './kit/setting';
import { isCentred } from './room';
import { fillSlot } from './slots';
import type { Stage } from './stage';
import type { Vessel } from './vessel';

const LEAST_FOR_COLUMNS = 720; // Pixels.
const WIDEST_FIGURE = 2.4; // Width to height. A wider picture is a strip, and takes the full width.
const FROM_THE_START =
  '&&,&& *{text-align:start!important;margin-inline:0!important}&&::after,&& ::after{margin-inline:0}';
const FRAME = /^(div|section|header|article|hgroup)$/;
const LONGEST_BESIDE = 160; // Words.
const BRIEF = 30; // Words that may stay centred beside a picture.

/** Sets a section in the kit, on its host's band and under its host's title. */
export function pourPlain(stage: Stage, fill: Fill, host: Region, vessel: Vessel, document: Vessel): void {
  const { source, layout, looks } = stage;
  const band = flatten(stage, host, vessel);
  const shown = fill.placements.filter(({ kind }) => kind !== 'dropped');
  const written = new Map<Region, Piece[]>();
  const rest: Region[] = [];
  for (const placement of shown) {
    const part = regionAt(source.tree, placement.content);
    if (placement.kind !== 'slot') rest.push(part);
    else {
      const pieces = fillSlot(stage, part, regionAt(layout, placement.layout), vessel, document);
      if (pieces.length) written.set(part, pieces);
    }
  }

  const { frame, width } = band;

  const [title] = leadOf(layout, host).filter(({ role }) => role === 'heading');
  const centred = title ? isCentred(layout, title) : looks.centresTitles;
  const figure = width >= LEAST_FOR_COLUMNS && host.zone === 'main' ? figureAmong(stage, rest, written.size) : [];
  const lead = keepLead(stage, band, [...written.values()].flat(), centred && !figure.length);
  const setting = settingFor(stage, rest, looks.at(band.ground, host), width, centred);
  if (host.zone === 'footer') return append(frame, [footerOf(setting, rest)]);

  const isBrief =
    sum([...written.keys(), ...rest], ({ wordCount }) => wordCount) < BRIEF &&
    !rest.some(({ role }) => role === 'form');
  const text = figure.length ? { ...setting, width: width / 2, centred: centred && isBrief } : setting;
  const first = [...written.keys()].find(({ wordCount }) => wordCount);
  const others = rest.filter((part) => !figure.includes(part));
  const above = others.filter((part) => first && part.id < first.id && !isBulky(source.tree, part));
  const below = others.filter((part) => !above.includes(part));
  if (above.length) insertBefore(lead[0]!, [addStyle(kitOf(text, above), 'margin-block:0 12px')]);
  if (below.length) {
    const gap = !lead.length ? 0 : below[0]!.repeat || isPicture(source.tree, below[0]!) ? 40 : 20;
    const padding = Math.max(0, gap - marginUnder(layout.page, lead.at(-1)));
    append(frame, [
      addStyle(kitOf(text, below), `margin-block:0;padding-top:${padding}px;gap:${figure.length ? 18 : 28}px`),
    ]);
  }
  if (!figure.length) return;

  const picture = addStyle(figureOf(text, figure), 'margin-block:28px 0');
  append(frame, [picture]);
  if (centred && !text.centred) for (const piece of lead.filter(isTag)) addClass(piece, looks.classOf(FROM_THE_START));
  setBeside(looks, frame, picture, leadsItsRow(source.page, figure[0]!), text.centred);
}

/** The margin that the last text of a lead leaves under itself. */
function marginUnder(page: Page, piece: Piece | undefined): number {
  if (!piece || !isTag(piece) || piece.source === undefined) return 0;
  const isOwn = !FRAME.test(piece.name) || paints(styleAt(page, piece.source)) || piece.name === 'header';
  return Math.max(isOwn ? styleAt(page, piece.source).margin[2] : 0, marginUnder(page, piece.children.findLast(isTag)));
}

/** Whether a picture stood on the side where reading starts. */
const leadsItsRow = (page: Page, { backdrop, box }: Region): boolean =>
  !backdrop &&
  Math.abs(centerX(box) - page.width / 2) > 24 &&
  centerX(box) < page.width / 2 === (page.direction === 'ltr');

/** The picture, or the few neighbouring ones, of a section that is otherwise a column's worth of text. */
function figureAmong({ source }: Stage, parts: Region[], writtenCount: number): Region[] {
  const { tree, page } = source;
  const figure = parts.filter((part) => /^(picture|media)$/.test(part.role) && isBulky(tree, part));
  if (!figure.length || figure.length > 2 || parts.length + writtenCount === figure.length) return [];
  const { width, height } = union(figure.map((part) => inkOf(tree, part)));
  const needsWidth = (part: Region): boolean =>
    part.role === 'table' ||
    (!part.repeat && part.wordCount > LONGEST_BESIDE) ||
    (part.repeat && isBulky(tree, part) && inkOf(tree, part).width > 0.6 * page.width);
  const wasBeside = width < 0.6 * page.width;
  const isCompact = figure.length === 1 && (figure[0]!.backdrop || width < WIDEST_FIGURE * height);
  return (wasBeside || isCompact) && !parts.some(needsWidth) ? figure : [];
}

/** Empties a frame of all but what was written and the ornament under it. Returns the frame's children that hold it. */
function keepLead({ layout, looks }: Stage, { frame }: Band, written: Piece[], centred: boolean): Piece[] {
  const { page } = layout;
  const cores = new Set(leavesOf(layout, 0).flatMap((leaf) => (leaf.backdrop ? [] : leaf.core)));
  const holdsContent = (piece: Piece): boolean =>
    piece.source !== undefined && nodesIn(page, [piece.source]).some(({ id }) => cores.has(id));
  const paths = written.map((piece) => [piece, ...ancestorsOf(piece)]).filter((path) => path.includes(frame));
  const kept = new Set(paths.flatMap((path) => path.slice(0, path.indexOf(frame))));
  const rules = new Set<Piece>();
  const wrappers = [...kept].filter(isTag).filter((piece) => piece.source !== undefined && !written.includes(piece));
  for (const wrapper of [frame, ...wrappers]) {
    let follows = false;
    wrapper.stretched = true;
    for (const child of wrapper.children.filter(isTag)) {
      const style = child.source === undefined ? undefined : styleAt(page, child.source);
      const isLayer =
        style?.position === 'absolute' &&
        wrapper === frame &&
        !holdsContent(child) &&
        page.nodes[child.source!]!.box.width > 0.9 * page.width;
      const isRule = follows && !!style && paints(style) && !holdsContent(child);
      if (isRule) rules.add(child);
      if (!kept.has(child) && !isLayer && !isRule && !/^(style|link)$/.test(child.name)) remove(child);
      follows = kept.has(child);
    }
  }
  for (const wrapper of wrappers.filter(({ name }) => FRAME.test(name) && name !== 'header')) {
    const sides = centred ? 'margin-inline:auto' : 'width:auto;max-width:none;margin-inline:0';
    const hasTitleOnly = !paints(styleAt(page, wrapper.source!));
    if (hasTitleOnly)
      addClass(
        wrapper,
        looks.classOf(
          `display:block;float:none;height:auto;min-height:0;padding:0!important;margin-block:0!important;${sides}`,
        ),
      );
  }
  if (centred)
    for (const piece of [...kept].filter(isTag)) addClass(piece, looks.classOf('text-align:center;margin-inline:auto'));
  return frame.children.filter((child) => kept.has(child) || rules.has(child));
}
