import { sum } from '../../collections';
import { contains } from '../../page/box';
import { isPhoto, lineageOf, styleAt } from '../../page/nodes';
import type { Hint } from '../../page/page';
import { fieldsOf, itemsOf } from '../../segment/fields';
import { pathOf, regionAt } from '../../segment/read';
import type { Region } from '../../segment/region';
import { isFact, runsAcross, type Subject } from '../subject';
import type { Feature, PairFeature } from './feature';

const hinted = (hint: Hint, label: string): Feature => ({
  id: `is-${hint}`,
  label,
  measure: ({ hints }) => hints.has(hint),
});

function anchorShare({ tree, page, leaves, region }: Subject): number {
  if (region.zone !== 'sidebar') return 0;
  const isOuter = (leaf: Region): boolean => pathOf(tree, leaf.id).filter(({ repeat }) => repeat).length < 2;
  const links = leaves
    .filter(isOuter)
    .flatMap(({ core }) => lineageOf(page, core).find(({ link }) => link)?.link ?? []);
  return links.filter((link) => link === 'anchor').length / Math.max(1, links.length);
}

/** What a region is for, beyond the paper's properties. */
export const PURPOSE: Feature[] = [
  { id: 'is-title', label: 'Being the title', measure: ({ region, title }) => region === title },
  {
    id: 'above-title',
    label: 'Coming before the title',
    measure: (subject) =>
      !!subject.title && subject.region.wordCount > 0 && subject.region.id < subject.title.id && !isFact(subject),
  },
  { id: 'reading-order', label: 'Reading order', measure: ({ order }) => order },
  { id: 'role-rank', label: 'Being the first of its kind', measure: ({ rank }) => Math.min(rank, 2) / 2 },
  { id: 'is-link', label: 'Being a link', measure: ({ link }) => !!link },
  { id: 'stays-on-page', label: 'Leading to places on the same page', measure: anchorShare },
  { id: 'is-sidebar', label: 'Being in a sidebar', measure: ({ region }) => region.zone === 'sidebar' },
  { id: 'is-backdrop', label: 'Lying behind the text', measure: ({ region }) => region.backdrop },
  { id: 'is-cut-out', label: 'Being a drawing and not a photo', measure: ({ graphic }) => !!graphic?.cutOut },
  {
    id: 'picture-size',
    label: 'Size of picture',
    measure: ({ graphic, ink, region }) =>
      graphic && !region.repeat ? Math.log1p(Math.sqrt(ink.width * ink.height) / 40) / 2 : 0,
  },
  { id: 'runs-across', label: 'Items side by side', measure: runsAcross },
  hinted('date', 'Being a date'),
  hinted('author', 'Naming the author'),
  hinted('tag', 'Being a tag'),
  hinted('category', 'Being a category'),
  hinted('contents', 'Being a table of contents'),
  hinted('breadcrumb', 'Being a trail of links'),
  hinted('pagination', 'Leading to the next page'),
  hinted('described', 'Being the tagline'),
];

const wordsEach = ({ region }: Subject): number => region.wordCount / (region.repeat ? region.children.length : 1);
const excess = (amount: number, room: number): number => Math.max(0, Math.log(amount / room));
const isLargeType = ({ style, bodySize, region }: Subject): boolean =>
  region.role === 'button' ||
  region.role === 'heading' ||
  style.fontSize > 1.3 * bodySize ||
  style.textTransform === 'uppercase';

const itemWidth = ({ tree, region }: Subject): number => Math.max(1, itemsOf(tree, region)[0]!.box.width);
const widthOf = ({ page, region }: Subject): number =>
  lineageOf(page, region.core).find(({ id }) => styleAt(page, id).display !== 'inline')!.box.width;
const isRound = ({ page, region }: Subject): boolean =>
  lineageOf(page, region.core)
    .slice(0, 2)
    .some(({ id, box }) => {
      const radius = styleAt(page, id).borderRadius;
      return parseFloat(radius) >= (radius.includes('%') ? 40 : 0.4 * box.width);
    });

const pictureWidth = ({ leaves }: Subject): number =>
  leaves.find(({ role, backdrop }) => role === 'picture' && !backdrop)?.box.width ?? 0;

/** Items that are built around a picture need one of about that size, and items with no words have no room for any. */
function isMadeOtherwise(content: Subject, layout: Subject): boolean {
  const [own, room] = [pictureWidth(content), pictureWidth(layout)];
  const hasPicture = content.leaves.some(({ role }) => role === 'picture' || role === 'icon');
  return (
    (room > 100 && (!hasPicture || own > 2.5 * room)) ||
    (content.region.wordCount > 0 && !layout.region.wordCount && room > 100)
  );
}

const WIDE_ITEM = 500; // Pixels.

const isDated = ({ leaves }: Subject): boolean => leaves.some(({ hints }) => hints.includes('date'));
/** Dated posts belong in a list of dated posts, however either is laid out. */
const areUndatedLists = (content: Subject, layout: Subject): boolean =>
  content.region.repeat &&
  layout.region.repeat &&
  /main|footer/.test(layout.region.zone) &&
  !(isDated(content) && isDated(layout));
const hasCards = ({ region, leaves }: Subject): boolean => leaves.length >= 1.75 * region.children.length;

const isFolded = ({ leaves, region }: Subject): boolean =>
  !region.closed && leaves.filter(({ closed }) => closed).length >= leaves.length / 3;
const isSlider = ({ tree, region }: Subject): boolean =>
  !region.closed &&
  itemsOf(tree, region)
    .slice(1)
    .every(({ closed }) => closed);

/** The share of fields that items lack. A missing picture counts for more. */
function unevennessOf({ tree, region }: Subject): number {
  const { fields, fieldOf } = fieldsOf(tree, region);
  const weigh = ({ role }: Region): number => (role === 'picture' ? 3 : 1);
  const present = sum([...fieldOf.values()], (id) => weigh(regionAt(tree, id)));
  return Math.max(0, 0.85 - present / (sum(fields, weigh) * region.children.length));
}

/** Whether a list's words lie over its pictures. */
function isCaptioned({ leaves }: Subject): boolean {
  const [picture, words] = [leaves.find(({ role }) => role === 'picture'), leaves.find(({ wordCount }) => wordCount)];
  return !!picture && !!words && contains(picture.box, words.box, 4);
}

export const FIT: PairFeature[] = [
  {
    id: 'role-differs',
    label: 'Kind of region',
    compare: (content, layout) => content.region.role !== layout.region.role,
  },
  {
    id: 'usurps-title',
    label: "Keeping a section's title slot for its title",
    compare: (content, layout) => layout.region === layout.title && !!content.title && content.region !== content.title,
  },
  {
    id: 'cards-to-rows',
    label: 'Cards in the place of full rows',
    compare: (content, layout) =>
      content.region.repeat &&
      layout.region.repeat &&
      excess(itemWidth(layout), 2 * itemWidth(content)) *
        Number(layout.ink.height > 150 * layout.region.children.length),
  },
  {
    id: 'stack-to-grid',
    label: 'Long entries in the place of cards',
    compare: (content, layout) =>
      areUndatedLists(content, layout) &&
      !runsAcross(content) &&
      itemWidth(content) > WIDE_ITEM &&
      runsAcross(layout) &&
      excess(wordsEach(content), Math.max(20, 1.2 * wordsEach(layout))),
  },
  {
    id: 'grid-to-stack',
    label: 'Cards in the place of wide entries',
    compare: (content, layout) =>
      areUndatedLists(content, layout) &&
      runsAcross(content) &&
      hasCards(content) &&
      !runsAcross(layout) &&
      itemWidth(layout) > WIDE_ITEM,
  },
  {
    id: 'lines-to-cards',
    label: 'Single lines in the place of cards',
    compare: (content, layout) =>
      areUndatedLists(content, layout) && !hasCards(content) && content.region.wordCount > 0 && hasCards(layout),
  },
  {
    id: 'uneven-items',
    label: 'Unlike items in the place of like cards',
    compare: (content, layout) =>
      areUndatedLists(content, layout) && runsAcross(layout) && hasCards(layout) && unevennessOf(content),
  },
  {
    id: 'covered-photo',
    label: 'Many words over a photo',
    compare: (content, layout) =>
      areUndatedLists(content, layout) &&
      isCaptioned(layout) &&
      !isCaptioned(content) &&
      excess(
        wordsEach(content) + content.leaves.length / content.region.children.length,
        Math.max(7, 1.5 * wordsEach(layout)),
      ),
  },
  {
    id: 'into-folds',
    label: 'Open items in the place of slides or folds',
    compare: (content, layout) =>
      areUndatedLists(content, layout) &&
      layout.region.zone === 'main' &&
      isFolded(layout) &&
      (!isFolded(content) || isSlider(layout) || isSlider(content)),
  },
  {
    id: 'too-long',
    label: 'Room for the text',
    compare: (content, layout) => excess(wordsEach(content) + 4, wordsEach(layout) + 4),
  },
  {
    id: 'thin-items',
    label: 'Single words in the place of cards',
    compare: (content, layout) =>
      content.region.repeat &&
      layout.region.repeat &&
      (content.region.wordCount > 0 || content.ink.height < 80) &&
      excess(Math.min(40, wordsEach(layout)) + 2, 3 * (wordsEach(content) + 2)),
  },
  {
    id: 'too-long-for-display',
    label: 'Long text in display type',
    compare: (content, layout) =>
      !layout.region.children.length &&
      isLargeType(layout) &&
      excess(wordsEach(content) + 1, Math.max(content.region === content.title ? 16 : 9, 1.5 * wordsEach(layout))),
  },
  {
    id: 'too-narrow',
    label: 'Long text in a narrow column',
    compare: (content, layout) =>
      !content.region.children.length && excess(content.region.wordCount + 1, 12 + widthOf(layout) ** 2 / 2500),
  },
  {
    id: 'round-crop',
    label: 'Cutting a wide picture round',
    compare: (content, layout) =>
      !!content.graphic &&
      content.region.role === 'picture' &&
      isRound(layout) &&
      !isRound(content) &&
      Math.abs(Math.log(content.graphic.width / content.graphic.height)) + Number(content.graphic.cutOut),
  },
  {
    id: 'list-in-line',
    label: 'A list in the place of one line',
    compare: (content, layout) =>
      content.region.repeat && !layout.region.repeat && Math.log(content.region.children.length),
  },
  {
    id: 'enlarged',
    label: 'Blowing a picture up',
    compare: (content, layout) =>
      !!content.graphic &&
      !!layout.graphic &&
      !content.region.repeat &&
      excess(
        layout.ink.width + 1,
        1.6 * (isPhoto(content.graphic) ? Math.max(content.ink.width, content.graphic.width) : content.ink.width),
      ),
  },
  {
    id: 'shrunk',
    label: 'Shrinking a picture',
    compare: (content, layout) =>
      !!content.graphic &&
      !!layout.graphic &&
      !content.region.repeat &&
      excess(content.ink.width + 1, 2 * layout.ink.width + 1),
  },
  {
    id: 'other-makeup',
    label: 'Items of another make-up',
    compare: (content, layout) => areUndatedLists(content, layout) && isMadeOtherwise(content, layout),
  },
  {
    id: 'logo-as-photo',
    label: 'A logo in the place of a photo',
    compare: (content, layout) =>
      !!content.graphic?.cutOut &&
      content.ink.height < 100 &&
      !!layout.graphic &&
      isPhoto(layout.graphic) &&
      layout.ink.height > 150,
  },
];
