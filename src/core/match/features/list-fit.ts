import { sum } from '../../collections';
import { contains } from '../../page/box';
import { fieldsOf, itemsOf } from '../../segment/fields';
import { regionAt } from '../../segment/read';
import type { Region } from '../../segment/region';
import { hasFacts } from '../bulk';
import { runsAcross, type Subject } from '../subject';
import { excess, type PairFeature, wordsEach } from './feature';

const itemWidth = ({ tree, region }: Subject): number => Math.max(1, itemsOf(tree, region)[0]!.box.width);
const pictureWidth = ({ leaves }: Subject): number =>
  leaves.find(({ role, backdrop }) => role === 'picture' && !backdrop)?.box.width ?? 0;

/** Items that are built around a picture need one of about that size, and items with no words have no room for any. */
function isMadeOtherwise(content: Subject, layout: Subject): boolean {
  const [own, room] = [pictureWidth(content), pictureWidth(layout)];
  const hasPicture = content.leaves.some(({ role }) => role === 'picture' || role === 'icon');
  return (
    (room > 100 && (!hasPicture || own > 2.5 * room)) ||
    (room > 0 && own > Math.max(200, 3.5 * room)) ||
    (content.region.wordCount > 0 && !layout.region.wordCount && room > 100)
  );
}

const WIDE_ITEM = 500; // Pixels.
const TALLEST_TILE = 110;

const isPosts = ({ tree, region }: Subject): boolean => hasFacts(tree, region);
/** Lists other than posts and posts, which belong together however either is laid out. */
const areCardLists = (content: Subject, layout: Subject): boolean =>
  content.region.repeat &&
  layout.region.repeat &&
  /main|footer/.test(layout.region.zone) &&
  !(isPosts(content) && isPosts(layout));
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

/** How well one list's items suit another's. */
export const LIST_FIT: PairFeature[] = [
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
      areCardLists(content, layout) &&
      !runsAcross(content) &&
      itemWidth(content) > WIDE_ITEM &&
      runsAcross(layout) &&
      excess(wordsEach(content), Math.max(20, 1.2 * wordsEach(layout))),
  },
  {
    id: 'grid-to-stack',
    label: 'Cards in the place of wide entries',
    compare: (content, layout) =>
      areCardLists(content, layout) &&
      runsAcross(content) &&
      hasCards(content) &&
      !runsAcross(layout) &&
      itemWidth(layout) > WIDE_ITEM,
  },
  {
    id: 'cards-to-tiles',
    label: 'Sentences in the place of small tiles',
    compare: (content, layout) =>
      content.region.repeat &&
      layout.region.repeat &&
      hasCards(layout) &&
      layout.region.zone === 'main' &&
      runsAcross(layout) &&
      itemsOf(layout.tree, layout.region)[0]!.box.height < TALLEST_TILE &&
      excess(wordsEach(content), 1.5 * wordsEach(layout) + 4),
  },
  {
    id: 'row-to-stack',
    label: 'A row of words in the place of a list',
    compare: (content, layout) =>
      areCardLists(content, layout) &&
      layout.region.zone === 'main' &&
      runsAcross(content) &&
      !hasCards(content) &&
      !runsAcross(layout) &&
      wordsEach(content) < 3,
  },
  {
    id: 'lines-to-cards',
    label: 'Single lines in the place of cards',
    compare: (content, layout) =>
      areCardLists(content, layout) && !hasCards(content) && content.region.wordCount > 0 && hasCards(layout),
  },
  {
    id: 'uneven-items',
    label: 'Unlike items in the place of like cards',
    compare: (content, layout) =>
      areCardLists(content, layout) && runsAcross(layout) && hasCards(layout) && unevennessOf(content),
  },
  {
    id: 'covered-photo',
    label: 'Many words over a photo',
    compare: (content, layout) =>
      areCardLists(content, layout) &&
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
      areCardLists(content, layout) &&
      layout.region.zone === 'main' &&
      isFolded(layout) &&
      (!isFolded(content) || isSlider(layout) || isSlider(content)),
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
    id: 'other-makeup',
    label: 'Items of another make-up',
    compare: (content, layout) => areCardLists(content, layout) && isMadeOtherwise(content, layout),
  },
];
