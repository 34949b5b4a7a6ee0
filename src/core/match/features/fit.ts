import { onceFor } from '../../collections';
import { isPhoto, lineageOf, styleAt } from '../../page/nodes';
import type { Page } from '../../page/page';
import type { Region } from '../../segment/region';
import type { Subject } from '../subject';
import { excess, type PairFeature, wordsEach } from './feature';

const isLargeType = ({ style, bodySize, region }: Subject): boolean =>
  region.role === 'button' ||
  region.role === 'heading' ||
  style.fontSize > 1.3 * bodySize ||
  style.textTransform === 'uppercase';

/** The width of the block that a text is set in. */
const widthOf = onceFor(
  (page: Page, { core }: Region): number =>
    lineageOf(page, core).find(({ id }) => styleAt(page, id).display !== 'inline')!.box.width,
);
const isRound = ({ page, region }: Subject): boolean =>
  lineageOf(page, region.core)
    .slice(0, 2)
    .some(({ id, box }) => {
      const radius = styleAt(page, id).borderRadius;
      return parseFloat(radius) >= (radius.includes('%') ? 40 : 0.4 * box.width);
    });

/** How well a region suits a slot. */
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
    id: 'too-long',
    label: 'Room for the text',
    compare: (content, layout) => excess(wordsEach(content) + 4, wordsEach(layout) + 4),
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
      !content.region.children.length &&
      excess(content.region.wordCount + 1, 12 + widthOf(layout.page, layout.region) ** 2 / 2500),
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
