import { colorGap } from '../brand/contrast';
import { runsOf } from '../collections';
import { backdropOf } from '../page/backdrop';
import { bottom } from '../page/box';
import { lineageOf, nodeAt } from '../page/nodes';
import type { Hint } from '../page/page';
import { type Block, blocksIn, groupOf, groupUnlessAlone, isLeaf, leavesIn, nodeOf, type Sheet } from './block';
import { FIELD_HINTS } from './leaves';

const ARTICLE_WORDS = 120;
const MOST_AFTERWORD_LEAVES = 6;
const TALLEST_AFTERWORD = 100; // Pixels.
/** Links that designs have a place of their own for. */
const OWN_PLACE: Hint[] = ['pagination', 'breadcrumb', ...FIELD_HINTS];
const TALLEST_FILTER = 50; // Pixels.
const WIDEST_TITLE_GAP = 200;
const SAME_GROUND = 24; // A difference in any colour channel.

const looseIn = (block: Block): Block[] => (block.repeat || isLeaf(block) ? [block] : block.children.flatMap(looseIn));
/** A row of short labels, such as those that filter a gallery. */
const isFilter = ({ repeat, ink, wordCount }: Block): boolean => repeat && wordCount > 0 && ink.height < TALLEST_FILTER;
const hasTitle = (block: Block): boolean => looseIn(block).some(({ role }) => role === 'heading');

/**
 * Designs differ in whether a title shares a box with what it introduces, so sections are brought to one form: a title
 * is joined with the untitled block below it, but an article's headline and byline stand apart from its text.
 */
export function withTitlesSettled(sheet: Sheet, sections: Block[]): Block[] {
  const { page } = sheet;
  const introduces = (intro: Block, body: Block): boolean => {
    const parts = looseIn(intro);
    const isHeadline = intro === sections[0] && intro.ink.y < page.viewportHeight;
    const isBrief =
      parts.length <= 3 && parts.every((part) => /^(heading|text|prose)$/.test(part.role) || isFilter(part));
    // A tab's own title stands over the titles of its sections.
    const isOverTitle = intro.closed && parts.length === 1;
    if (isHeadline || !hasTitle(intro) || !isBrief || (hasTitle(body) && !isOverTitle)) return false;
    const behind = (block: Block): ReturnType<typeof backdropOf> =>
      backdropOf(page, block.repeat ? nodeAt(page, nodeOf(block.children[0]!)).parent : nodeOf(block));
    return (
      body.closed === intro.closed &&
      (isOverTitle || body.ink.y - bottom(intro.ink) < WIDEST_TITLE_GAP) &&
      (parts.length === 1 || colorGap(behind(intro), behind(body)) < SAME_GROUND)
    );
  };
  // A link that stands alone, however large its type, is the last section's call to action.
  const isLoneLink = (block: Block): boolean =>
    isLeaf(block) &&
    block.wordCount > 0 &&
    block.wordCount <= 6 &&
    lineageOf(page, block.core).some(({ link }) => link);
  // So are a few links or icons on a band of their own, which in another design would be a band with nothing on it.
  const isAfterword = (block: Block): boolean =>
    sheet.side === 'content' &&
    leavesIn(block).length <= MOST_AFTERWORD_LEAVES &&
    leavesIn(block).every(({ role }) => /^(button|icon|link)$/.test(role)) &&
    block.ink.height < TALLEST_AFTERWORD &&
    !blocksIn(block).some(({ hints }) => hints.some((hint) => OWN_PLACE.includes(hint)));
  const introOf = (run: Block[]): Block => (looseIn(run.at(-1)!).every(isFilter) ? groupUnlessAlone(run) : run.at(-1)!);
  const [first, ...rest] = runsOf(
    sections,
    (block, run) =>
      !isLoneLink(block) &&
      !isAfterword(block) &&
      ((run.length > 1 && !run.every(({ closed }) => closed)) || !introduces(introOf(run), block)),
  ).map((run) =>
    groupUnlessAlone(
      run.map((block, at) =>
        at && isLoneLink(block) && block.role === 'heading' ? { ...block, role: 'button' } : block,
      ),
    ),
  );
  return first ? [...headlineApart(first), ...rest] : [];
}

function headlineApart(section: Block): Block[] {
  const prose = looseIn(section).find(({ role, wordCount }) => role === 'prose' && wordCount >= ARTICLE_WORDS);
  const leaves = leavesIn(section);
  if (!prose || !leaves.slice(0, leaves.indexOf(prose)).some(({ role }) => role === 'heading')) return [section];
  const cut = (block: Block): [Block[], Block[]] => {
    const at = block.children.findIndex((child) => leavesIn(child).includes(prose));
    if (at < 0) return [[], [block]];
    const [before, after] = cut(block.children[at]!);
    return [
      [...block.children.slice(0, at), ...before],
      [...after, ...block.children.slice(at + 1)],
    ];
  };
  return cut(section).map((blocks) => (blocks.length > 1 ? groupOf(blocks) : blocks[0]!));
}
