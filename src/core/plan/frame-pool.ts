import { elementAt, lineageOf } from '../page/nodes';
import { fieldsOf, isPicture, itemsOf } from '../segment/fields';
import { isMonogram } from '../segment/leaf';
import { leavesOf, partsOf, regionAt, textOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import type { Fill, Placement, Plan } from './plan';

/**
 * A header is too tight for the kit. Its spare links join the menu, a second copy of the name or of a picture comes
 * only once, and whatever else has no slot moves to the footer.
 */
export function poolFrame(plan: Plan, content: RegionTree, layout: RegionTree): void {
  const zoneOf = (fill: Fill): string => regionAt(content, fill.content).zone;
  const header = plan.sections.find(
    (fill) => zoneOf(fill) === 'header' && regionAt(content, fill.content).parent === 0,
  );
  if (!header) return;
  const said = (region: Region): string =>
    isPicture(content, region)
      ? elementAt(content.page, region.core).graphic!.url
      : textOf(content, region.id).toLowerCase();
  const seen = new Set(
    header.placements.flatMap((placement) =>
      placement.kind === 'kit' ? [] : said(regionAt(content, placement.content)),
    ),
  );
  const inFooter = new Set(
    content.regions.flatMap((region) =>
      region.zone === 'footer' && region.repeat && region.wordCount ? said(region) : [],
    ),
  );
  const menu = menuOf(header, content, layout);
  const spare: Placement[] = [];

  header.placements = header.placements.flatMap((placement): Placement[] => {
    if (placement.kind !== 'kit') return [placement];
    const part = regionAt(content, placement.content);
    if (part.role === 'logo' ? seen.has(said(part)) : part.repeat && inFooter.has(said(part)))
      return [{ kind: 'dropped', content: part.id, why: 'repeated' }];
    if (isDressing(content, part)) return [{ kind: 'dropped', content: part.id, why: 'decoration' }];
    const repeated = iconsInFooter(content, part).map(({ id }): Placement => ({
      kind: 'dropped',
      content: id,
      why: 'repeated',
    }));
    if (repeated.length && repeated.length === part.children.length)
      return [{ kind: 'dropped', content: part.id, why: 'repeated' }];
    seen.add(said(part));
    if (header.layout === null || part.role === 'logo' || part.role === 'navigation') return [placement];
    if (menu && isLoneLink(content, part) && menu.items.length < MOST_MENU_ENTRIES) {
      menu.items.push(menuEntry(part, regionAt(layout, menu.layout), layout));
    } else {
      spare.push(placement);
    }
    return repeated;
  });
  if (menu?.items.length && !header.placements.includes(menu)) header.placements.push(menu);
  nameBanner(header, content, layout);
  if (!spare.length) return;
  const footer = plan.sections.find((fill) => zoneOf(fill) === 'footer');
  const host = layout.sections.find((id) => regionAt(layout, id).zone === 'footer') ?? null;
  if (footer) footer.placements.unshift(...spare);
  else plan.sections.push({ content: spare[0]!.content, layout: host, placements: spare });
}

const MOST_MENU_ENTRIES = 8;

type Menu = Extract<Placement, { kind: 'list' }>;

/** The menu as it is placed. If the content has none, the layout's stands empty for its lone links. */
function menuOf(header: Fill, content: RegionTree, layout: RegionTree): Menu | undefined {
  const isMenu = ({ role }: Region): boolean => role === 'navigation';
  const own = header.placements.find((placement) => isMenu(regionAt(content, placement.content)));
  if (own || header.layout === null) return own?.kind === 'list' ? own : undefined;
  const slot = partsOf(layout, header.layout).find((part) => isMenu(part) && !part.closed && isVacant(header, part));
  const link = header.placements.find(
    (each) => each.kind === 'kit' && isLoneLink(content, regionAt(content, each.content)),
  );
  return slot && link && { kind: 'list', content: link.content, layout: slot.id, items: [] };
}

const isVacant = ({ placements }: Fill, slot: Region): boolean =>
  !placements.some((placement) => 'layout' in placement && placement.layout === slot.id);

/** A banner's backdrop, or an arrow that leads nowhere. */
const isDressing = ({ page }: RegionTree, { backdrop, role, core }: Region): boolean =>
  (backdrop && elementAt(page, core).graphic!.source === 'background') ||
  (role === 'icon' && !lineageOf(page, core).some(({ link }) => link && link !== 'nowhere'));

/** Those in a row of icons that the footer has too. */
function iconsInFooter(tree: RegionTree, part: Region): Region[] {
  const targetOf = ({ core }: Region): string | undefined => {
    const link = lineageOf(tree.page, core).find((element) => element.link);
    return link && link.attributes.href!.replace(/\/$/, '').replace('//www.', '//');
  };
  const known = new Set(
    leavesOf(tree, 0).flatMap((leaf) => (leaf.zone === 'footer' && !leaf.wordCount && targetOf(leaf)) || []),
  );
  return part.repeat && !part.wordCount ? itemsOf(tree, part).filter((item) => known.has(targetOf(item) ?? '')) : [];
}

const isLoneLink = (tree: RegionTree, part: Region): boolean =>
  part.wordCount <= 3 &&
  (part.role === 'button' || (part.role === 'link' && lineageOf(tree.page, part.core).some(({ link }) => link)));

function menuEntry(link: Region, menu: Region, layout: RegionTree): Fill {
  const item =
    itemsOf(layout, menu).findLast((host) => host.wordCount && !host.hints.includes('current')) ??
    fieldsOf(layout, menu).prototype;
  const slot = partsOf(layout, item.id).find((part) => part.wordCount && !part.repeat) ?? leavesOf(layout, item.id)[0]!;
  return { content: link.id, layout: item.id, placements: [{ kind: 'slot', content: link.id, layout: slot.id }] };
}

/** A banner that names the site a second time is most of such a design, so it gets the name too. */
function nameBanner(header: Fill, content: RegionTree, layout: RegionTree): void {
  if (header.layout === null) return;
  const isName = ({ page }: RegionTree, { role, wordCount, core }: Region): boolean =>
    role === 'logo' && wordCount > 0 && !isMonogram(page, core);
  const name = partsOf(content, header.content).find((part) => isName(content, part));
  const vacant = partsOf(layout, header.layout).find((slot) => isName(layout, slot) && isVacant(header, slot));
  const isPlaced = header.placements.some((placement) => placement.kind === 'slot' && placement.content === name?.id);
  if (name && vacant && isPlaced) header.placements.push({ kind: 'slot', content: name.id, layout: vacant.id });
}
