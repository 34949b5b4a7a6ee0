import { countWords, elementsIn, lineageOf, textsIn } from '../page/nodes';
import type { Page, TextNode } from '../page/page';
import { MARKS } from '../plan/marks';
import type { Placement, Plan } from '../plan/plan';
import type { Edit } from '../project/edit';
import { leavesOf, regionAt, textOf } from '../segment/read';
import { resolveRef } from '../segment/refs';
import type { Region, RegionId, RegionTree } from '../segment/region';
import { type ContentEntry, type DroppedEntry, excerptOf, type Report } from './report';

/** The finished page, as far as an account of its content needs it. */
export interface Result {
  html: string;
  text: string;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

const flatten = (placements: Placement[]): Placement[] =>
  placements.flatMap((placement) =>
    placement.kind === 'list' ? flatten(placement.items.flatMap((item) => item.placements)) : placement,
  );

/** What became of the content. Each text and picture is looked for in the page itself, so a slip in any step shows. */
export function accountFor(
  content: RegionTree,
  plan: Plan,
  edits: Edit[],
  result: Result,
): Pick<Report, 'kept' | 'dropped' | 'fallback'> {
  const entryOf = (region: RegionId): ContentEntry => ({
    region,
    role: regionAt(content, region).role,
    excerpt: excerptOf(textOf(content, region)),
  });
  const leavesIn = (regions: RegionId[]): Set<Region> =>
    new Set(regions.flatMap((region) => leavesOf(content, region)));
  const placements = flatten(plan.sections.flatMap((section) => section.placements));
  const dropped = placements.flatMap((placement): DroppedEntry[] =>
    placement.kind === 'dropped' ? [{ ...entryOf(placement.content), why: placement.why }] : [],
  );
  const gone = leavesIn(dropped.map(({ region }) => region));
  const repeated = leavesIn(
    dropped.filter(({ why }) => why === 'repeated' || why === 'decoration').map(({ region }) => region),
  );
  const replaced = leavesIn(
    edits.flatMap((edit) =>
      edit.kind === 'rewrite' || edit.kind === 'swap-picture' ? (resolveRef(content, edit.content) ?? []) : [],
    ),
  );

  const letters = lettersOf(result.text);
  const kept = { words: 0, ofWords: 0, pictures: 0, ofPictures: 0 };
  for (const leaf of leavesOf(content, 0).filter((region) => !repeated.has(region))) {
    const isThere = (found: boolean): boolean => !gone.has(leaf) && (found || replaced.has(leaf));
    let isWhole = true;
    for (const { text } of textsIn(content.page, leaf.nodes).filter((node) => !isLineNumber(content.page, node))) {
      kept.ofWords += countWords(text);
      if (isThere(letters.includes(lettersOf(text)))) kept.words += countWords(text);
      else isWhole = false;
    }
    for (const url of picturesOf(content, leaf)) {
      kept.ofPictures++;
      const isDrawing = url.startsWith('data:') && result.html.includes(`${MARKS.region}="${leaf.id}"`);
      if (isThere(isDrawing || result.html.includes(url))) kept.pictures++;
      else isWhole = false;
    }
    if (!isWhole && !gone.has(leaf)) dropped.push({ ...entryOf(leaf.id), why: 'lost' });
  }

  const fallback = plan.sections.flatMap((section) => {
    const own = flatten(section.placements);
    if (section.layout === null) return own.every(({ kind }) => kind === 'dropped') ? [] : [section.content];
    return own.filter(({ kind }) => kind === 'kit').map((placement) => placement.content);
  });
  return { kept, dropped, fallback: fallback.map(entryOf) };
}

/** Icons and backdrops are dressing, which the layout may do its own way. */
function picturesOf({ page }: RegionTree, leaf: Region): string[] {
  if (leaf.backdrop || leaf.role === 'icon') return [];
  const isPicture = leaf.role === 'picture' || leaf.role === 'logo';
  return elementsIn(page, leaf.nodes).flatMap(({ graphic, box, id }) => {
    const isOwn = isPicture && id === leaf.core && graphic?.source !== 'glyph';
    return graphic && (isOwn || (graphic.source === 'image' && box.height >= 48)) ? graphic.url : [];
  });
}

export function verdictOf({ dropped, stillWrong }: Pick<Report, 'dropped' | 'stillWrong'>): Report['verdict'] {
  return stillWrong.length || dropped.some(({ why }) => why === 'lost') ? 'needs-attention' : 'fine';
}

/** A highlighter's gutter is part of the old design. */
function isLineNumber(page: Page, { id, text }: TextNode): boolean {
  return /^[\d\s]+$/.test(text) && ['pre', 'td'].every((name) => lineageOf(page, id).some(({ tag }) => tag === name));
}
