import type { Arrangement } from '../../../core/plan/arrange';
import type { Link } from '../../../core/plan/plan';
import type { Side } from '../../../core/project/edit';
import { regionAt } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import { innerOf, kindOf, levelsOf } from './regions';

/** Each reads against white lettering, and on most pages. */
const COLORS = ['#4f46e5', '#c2410c', '#0f766e', '#be185d', '#0369a1', '#a16207', '#7e22ce', '#15803d'];

export const PLAIN_COLOR = '#62626e';

/** Below this confidence a match is marked as one to check. At a half it ties with its best rival. */
const DOUBT = 0.6;

/** What a content region and its partner are known by. */
export interface Tag {
  label: string;
  color: string;
}

/** An arrangement, indexed for the editor. */
export interface Board extends Arrangement {
  linkOf: Map<RegionId, Link>;
  /** By layout region. */
  linksTo: Map<RegionId | null, Link[]>;
  tags: Map<RegionId, Tag>;
  /** The content's sections, in the order of the result. */
  order: RegionId[];
}

export interface Place {
  side: Side;
  id: RegionId;
}

export function boardOf(arrangement: Arrangement): Board {
  const { content, plan } = arrangement;
  const linkOf = linksByRegion(arrangement);
  const tags = new Map<RegionId, Tag>();
  const tagInside = (outer: RegionId, prefix: string, firstColor: number): void =>
    innerOf(content, outer).forEach((id, index) => {
      const label =
        prefix +
        (outer === 0 || regionAt(content, outer).repeat
          ? `${/\d$/.test(prefix) ? '.' : ''}${index + 1}`
          : letterOf(index));
      tags.set(id, { label, color: COLORS[(firstColor + index) % COLORS.length]! });
      tagInside(id, label, firstColor + index + 1);
    });
  tagInside(0, '', 0);

  const planned = [...new Set(plan.sections.map((fill) => fill.content))].filter((id) => content.sections.includes(id));
  const order = content.sections.reduce(
    (placed, id, index) => (placed.includes(id) ? placed : placed.toSpliced(index, 0, id)),
    planned,
  );
  return {
    ...arrangement,
    linkOf,
    linksTo: Map.groupBy(
      [...linkOf.values()].filter(({ how }) => how !== 'dropped'),
      (link) => link.layout,
    ),
    tags,
    order,
  };
}

/** A plan drops parts. A section or an item none of whose parts is left is not on the page either. */
function linksByRegion({ content, links }: Arrangement): Map<RegionId, Link> {
  const linkOf = new Map(links.map((link) => [link.content, link]));
  for (const { id } of content.regions
    .filter((region) => region.id > 0 && kindOf(content, region) !== 'group')
    .reverse()) {
    const inner = innerOf(content, id);
    if (inner.length === 0 || !inner.every((part) => linkOf.get(part)?.how === 'dropped')) continue;
    linkOf.set(id, { confidence: 1, pinned: false, ...linkOf.get(id), content: id, layout: null, how: 'dropped' });
  }
  return linkOf;
}

function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}

/** The board as a correction will leave it, to be shown while the rest is matched again. */
export function withLink(board: Board, link: Link): Board {
  const isReplaced = ({ content, how }: Link): boolean =>
    content === link.content || (how === 'dropped' && levelsOf(board.content, content).includes(link.content));
  return boardOf({ ...board, links: [link, ...board.links.filter((other) => !isReplaced(other))] });
}

export function partnersOf(board: Board, { side, id }: Place): Place[] {
  if (side === 'layout') return (board.linksTo.get(id) ?? []).map((link) => ({ side: 'content', id: link.content }));
  const link = board.linkOf.get(id);
  return link && link.layout !== null && link.how !== 'dropped' ? [{ side: 'layout', id: link.layout }] : [];
}

export const isDoubtful = (link: Link | undefined): boolean =>
  !!link && !link.pinned && link.how !== 'dropped' && link.confidence < DOUBT;

export const tagOf = (board: Board, id: RegionId): Tag => board.tags.get(id) ?? { label: '·', color: PLAIN_COLOR };
