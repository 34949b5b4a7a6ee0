import { maxBy, runsOf } from '../collections';
import { inkOf, titleOf } from '../match/subject';
import type { PageMetadata } from '../page/snapshot';
import { type Arrangement, leftOutBy } from '../plan/arrange';
import { MARKS } from '../plan/marks';
import type { Fill } from '../plan/plan';
import type { Edit } from '../project/edit';
import { columnsOf } from '../segment/columns';
import { partsOf, pathOf, regionAt } from '../segment/read';
import type { Region, Zone } from '../segment/region';
import { joinBands, keepApart } from './band';
import {
  addStyle,
  ancestorsOf,
  append,
  filled,
  isTag,
  type Piece,
  prepend,
  tag,
  type Tag,
  tagsIn,
  toHtml,
} from './dom';
import { pour } from './fill';
import { Flow } from './flow';
import { compose, kitOf } from './kit/compose';
import { footerOf } from './kit/footer';
import { Looks } from './kit/looks';
import { bandOf, settingFor, withinMeasure } from './kit/setting';
import { pourPlain } from './plain';
import { prune } from './prune';
import { Source } from './source';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

/** The layout's markup filled with the content, before it is checked and repaired. Its assets are still paths. */
export interface Draft {
  html: string;
}

export interface RenderOptions {
  /** The content's. */
  metadata: PageMetadata;
  edits?: readonly Edit[];
}

export function renderPlan(
  { content, layout, plan, links }: Arrangement,
  { metadata, edits = [] }: RenderOptions,
): Draft {
  const dropped = new Set(links.flatMap((link) => (link.how === 'dropped' ? link.content : [])));
  const leftOut = leftOutBy(edits, content);
  const inKit = new Set(
    links.flatMap((link) => (link.how === 'kit' && regionAt(content, link.content).repeat ? link.content : [])),
  );
  const pinnedOut = new Set(
    links.flatMap((link) =>
      link.layout !== null && pathOf(content, link.content).some(({ id }) => inKit.has(id)) ? link.content : [],
    ),
  );
  const stage: Stage = {
    source: new Source(content, layout.page, edits),
    layout,
    looks: new Looks(layout),
    isDropped: (id) => dropped.has(id) || leftOut.has(id) || pinnedOut.has(id),
  };
  const document = vesselOf(layout.page, [0]);
  const body = document.at.get(layout.page.body) as Tag;
  const sections = layout.sections.map((id) => regionAt(layout, id));
  // The main column and each sidebar are filled from the top down, each by itself.
  const flows = new Map(
    columnsOf(layout).flatMap((column) => {
      const flow = new Flow(layout.page, document, column.sections);
      return column.sections.map((section) => [section, flow]);
    }),
  );
  const plainest = plainestSection(stage, sections);

  let previous: { host: Region; laid: Piece[] } | undefined;
  const fills = plan.sections.filter((fill) => fill.placements.some(({ kind }) => kind !== 'dropped'));
  const isLooseBox = (fill: Fill): boolean =>
    fill.layout === null && regionAt(content, fill.content).zone === 'sidebar';
  const inFlowOrder = [...fills.filter((fill) => !isLooseBox(fill)), ...fills.filter(isLooseBox)];
  for (const run of runsOf(inFlowOrder, (fill, before) => !isLooseBox(fill) || !isLooseBox(before[0]!))) {
    const fill = { ...run[0]!, placements: run.flatMap(({ placements }) => placements) };
    const { zone } = regionAt(content, fill.content);
    const isFrame = zone === 'header' || zone === 'footer';
    const host = fill.layout !== null ? regionAt(layout, fill.layout) : isFrame ? undefined : plainest;
    const flow = host && flows.get(host);
    // A footer is not copied, so it keeps its slots if anything else is pinned into it.
    const isShared = !flow && fills.some((other) => other !== run[0] && other.layout === fill.layout);
    const pourInto = (fill.plain && !isShared) || fill.layout === null ? pourPlain : pour;
    if (!host) {
      (zone === 'header' && fill.content === content.sections[0] ? prepend : append)(body, [
        looseSection(stage, fill, document),
      ]);
    } else if (flow) {
      const copy = flow.copyOf(host);
      pourInto(stage, fill, host, copy, document);
      const laid = flow.lay(host, copy);
      if (previous && !fill.plain) keepApart(stage, previous.host, host, laid);
      if (previous?.host === host) joinBands(stage, host, previous.laid, laid);
      previous = { host, laid };
      markSection(laid, host.zone, fill);
    } else {
      pourInto(stage, fill, host, document, document);
      markSection(
        host.nodes.flatMap((id) => document.at.get(id) ?? []),
        host.zone,
        fill,
      );
    }
  }
  for (const flow of new Set(flows.values())) flow.close();
  prune(stage, body);
  unnestLinks(body);
  return { html: `<!doctype html>${toHtml(withHead(stage, document, metadata))}` };
}

/** The section that best hosts anything: titled, wide, in the open, and with no photo behind it. */
function plainestSection({ layout }: Stage, sections: Region[]): Region | undefined {
  return maxBy(
    sections.filter(({ zone }) => zone === 'main'),
    (section) => {
      const parts = partsOf(layout, section.id);
      return (
        Number(!!titleOf(layout, parts, false)) -
        2 * Number(section.role === 'hero') -
        Number(section.closed) -
        Number(parts.some(({ backdrop }) => backdrop)) +
        Number(parts.some(({ role }) => role === 'prose')) +
        Math.min(1, section.wordCount / 100) +
        inkOf(layout, section).width / layout.page.width
      );
    },
  );
}

function markSection(pieces: Piece[], zone: Zone, fill: Fill): void {
  for (const piece of pieces.filter(isTag)) {
    piece.attributes[MARKS.section] = zone;
    // A header's transitions served a scroll script. Without it they only make the bar slide about on a resize.
    if (zone === 'header') addStyle(piece, 'transition:none');
    piece.attributes[MARKS.region] ??= String(fill.content);
  }
}

/** A header, a footer or a section for a layout that has none. */
function looseSection(stage: Stage, fill: Fill, document: Vessel): Tag {
  const { source, layout, looks } = stage;
  const parts = fill.placements.flatMap((placement) =>
    placement.kind === 'dropped' ? [] : regionAt(source.tree, placement.content),
  );
  const { zone } = pathOf(source.tree, parts.at(-1)!.id).at(-1)!;
  const isHeader = zone === 'header' && fill.content === source.tree.sections[0];
  const look = looks.at((document.at.get(layout.page.body) as Tag).source!, undefined);
  const setting = settingFor(stage, parts, look, looks.measure, !isHeader && looks.centresTitles);
  const pieces = isHeader
    ? parts.flatMap((part) => compose(setting, [part]))
    : [zone === 'main' ? kitOf(setting, parts) : footerOf(setting, parts)];
  for (const piece of tagsIn(pieces))
    if (parts.some(({ id, role }) => role === 'logo' && String(id) === piece.attributes[MARKS.region]))
      piece.attributes[MARKS.logo] = '';
  const kit = withinMeasure(looks, tag('div', { class: `bs-kit ${look.text}`, style: 'margin-block:0' }, pieces));
  if (isHeader) addStyle(kit, 'flex-flow:row wrap;align-items:center;justify-content:space-between;gap:8px 24px');
  const band = filled(bandOf(isHeader ? 'header' : zone === 'main' ? 'section' : 'footer', isHeader ? 18 : 48, [kit]));
  markSection([band], isHeader ? 'header' : zone === 'main' ? 'main' : 'footer', fill);
  return band;
}

/** HTML cannot hold a link in a link, so an outer one passes its target down to the words that have none. */
function unnestLinks(body: Tag): void {
  for (const inner of tagsIn([body]).filter(({ name }) => name === 'a')) {
    const outer = ancestorsOf(inner).find(({ name }) => name === 'a');
    if (!outer) continue;
    const { href } = outer.attributes;
    outer.name = 'span';
    delete outer.attributes.href;
    for (const holder of href === undefined ? [] : tagsIn([outer])) {
      const isBare =
        MARKS.region in holder.attributes &&
        holder.children.length &&
        ![holder, ...ancestorsOf(holder), ...tagsIn([holder])].some(({ name }) => name === 'a');
      if (!isBare) continue;
      const words = holder.children;
      holder.children = [];
      append(holder, [tag('a', { href, class: 'bs-plain' }, words)]);
    }
  }
}

/** The layout's stylesheets under the content's title, description, icon, language and direction. */
function withHead({ source, layout, looks }: Stage, document: Vessel, metadata: PageMetadata): Tag {
  const html = document.root.children[0] as Tag;
  const body = document.at.get(layout.page.body) as Tag;
  const head = tag('head', {}, [
    tag('meta', { charset: 'utf-8' }),
    tag('title', {}, [{ text: metadata.title }]),
    ...(metadata.description ? [tag('meta', { name: 'description', content: metadata.description })] : []),
    ...(metadata.favicon ? [tag('link', { rel: 'icon', href: metadata.favicon })] : []),
    ...tagsIn(html.children.filter((child) => child !== body)).filter(
      ({ name }) => name === 'style' || name === 'link',
    ),
    tag('style', {}, [{ text: looks.css }]),
  ]);
  html.children = [head, body];
  if (metadata.lang) html.attributes.lang = metadata.lang;
  html.attributes.dir = source.page.direction;
  if (source.page.direction !== layout.page.direction) addStyle(body, `direction:${source.page.direction}`);
  return html;
}
