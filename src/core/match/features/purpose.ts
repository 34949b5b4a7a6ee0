import { lineageOf } from '../../page/nodes';
import type { Hint } from '../../page/page';
import { pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { isFact, runsAcross, type Subject } from '../subject';
import type { Feature } from './feature';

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
  hinted('copyright', 'Being the copyright line'),
  hinted('described', 'Being the tagline'),
];
