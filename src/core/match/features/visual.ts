import { sum } from '../../collections';
import { area, centerX, centerY } from '../../page/box';
import { styleAt } from '../../page/nodes';
import { isPicture } from '../../segment/fields';
import { regionAt } from '../../segment/read';
import type { Subject } from '../subject';
import { type Feature, scaledLog } from './feature';

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
const aspect = ({ ink }: Subject): number => Math.max(1, ink.width) / Math.max(1, ink.height);
const siblings = ({ tree, region }: Subject): number[] => regionAt(tree, region.parent).children;
const down = ({ ink, frame }: Subject): number => clamp((centerY(ink) - frame.y) / frame.height);

/** From the side where reading starts, so that right-to-left pages compare with others. */
function across({ ink, frame, page }: Subject): number {
  const share = clamp((centerX(ink) - frame.x) / frame.width);
  return page.direction === 'rtl' ? 1 - share : share;
}

function brightness({ graphic, style }: Subject): number {
  const [red, green, blue] = graphic?.color ?? style.color;
  return (red + green + blue) / 765;
}

/** The paper's 21 visual properties, in the order of its appendix. */
export const VISUAL: Feature[] = [
  { id: 'width', label: 'Width', measure: ({ ink, frame }) => clamp(ink.width / frame.width) },
  { id: 'height', label: 'Height', measure: ({ ink }) => scaledLog(ink.height / 16, 60) },
  { id: 'area', label: 'Area', measure: ({ ink, frame }) => Math.sqrt(clamp(area(ink) / area(frame))) },
  { id: 'aspect-ratio', label: 'Proportions', measure: (subject) => Math.log(aspect(subject)) / 4 },
  {
    id: 'font-size',
    label: 'Size of type',
    measure: ({ region, style, bodySize }) => (region.wordCount ? Math.log(Math.max(1, style.fontSize) / bodySize) : 0),
  },
  {
    id: 'font-weight',
    label: 'Weight of type',
    measure: ({ region, style }) => (region.wordCount ? style.fontWeight / 500 : 0),
  },
  { id: 'mean-color', label: 'Colour', measure: brightness },
  {
    id: 'link-count',
    label: 'Number of links',
    measure: ({ leaves }) => scaledLog(leaves.filter(({ role }) => role === 'link' || role === 'button').length, 20),
  },
  {
    id: 'color-count',
    label: 'Number of colours',
    measure: ({ leaves, page }) =>
      scaledLog(new Set(leaves.map(({ core }) => String(styleAt(page, core).color))).size, 8),
  },
  { id: 'child-count', label: 'Number of parts', measure: ({ region }) => scaledLog(region.children.length, 12) },
  {
    id: 'picture-count',
    label: 'Number of pictures',
    measure: ({ leaves }) => scaledLog(leaves.filter(({ role }) => role === 'picture').length, 12),
  },
  { id: 'sibling-count', label: 'Number of neighbours', measure: (subject) => scaledLog(siblings(subject).length, 12) },
  {
    id: 'sibling-order',
    label: 'Place among neighbours',
    measure: (subject) => siblings(subject).indexOf(subject.region.id) / siblings(subject).length,
  },
  {
    id: 'text-area',
    label: 'Area of text',
    measure: ({ leaves }) => scaledLog(sum(leaves, (leaf) => (leaf.wordCount ? area(leaf.box) : 0)) / 1000, 500),
  },
  {
    id: 'word-count',
    label: 'Amount of text',
    measure: ({ region }) => scaledLog(region.wordCount / (region.repeat ? region.children.length : 1), 60),
  },
  { id: 'tree-level', label: 'Depth of nesting', measure: ({ depth }) => depth / 5 },
  {
    id: 'vertical-sidedness',
    label: 'Distance from the middle, up or down',
    measure: (subject) => Math.abs(2 * down(subject) - 1),
  },
  {
    id: 'horizontal-sidedness',
    label: 'Distance from the centre, sideways',
    measure: (subject) => Math.abs(2 * across(subject) - 1),
  },
  { id: 'left-sidedness', label: 'Position across', measure: across },
  { id: 'top-sidedness', label: 'Position down', measure: down },
  { id: 'shape', label: 'Squareness', measure: (subject) => Math.min(aspect(subject), 1 / aspect(subject)) },
];

/** The paper's 10 semantic properties. */
export const SEMANTIC: Feature[] = [
  { id: 'is-search', label: 'Being a search field', measure: ({ region }) => region.role === 'search' },
  { id: 'is-footer', label: 'Being in the footer', measure: ({ region }) => region.zone === 'footer' },
  { id: 'is-header', label: 'Being in the header', measure: ({ region }) => region.zone === 'header' },
  { id: 'is-image', label: 'Being a picture', measure: ({ tree, region }) => isPicture(tree, region) },
  { id: 'is-logo', label: 'Being the logo', measure: ({ region }) => region.role === 'logo' },
  { id: 'is-navigation', label: 'Being the menu', measure: ({ region }) => region.role === 'navigation' },
  { id: 'is-bottom', label: 'Being at the foot of the page', measure: ({ ink, page }) => ink.y > 0.9 * page.height },
  {
    id: 'is-top',
    label: 'Being at the top of the page',
    measure: ({ ink, page }) => ink.y + ink.height < 0.1 * page.height,
  },
  { id: 'fills-height', label: 'Filling the height', measure: ({ ink, page }) => ink.height > 0.9 * page.height },
  { id: 'fills-width', label: 'Filling the width', measure: ({ ink, page }) => ink.width > 0.9 * page.width },
];
