import { isBulky } from '../../match/bulk';
import { inkOf } from '../../match/subject';
import { centerX, union } from '../../page/box';
import type { Page } from '../../page/page';
import type { Region, RegionTree } from '../../segment/region';
import { addClass, isTag, type Tag } from '../dom';
import type { Looks } from './looks';

export const LEAST_FOR_COLUMNS = 760; // Pixels.
const WHEN_WIDE = '@media(min-width:900px)';
const WIDEST_FIGURE = 2.4; // Width to height. A wider picture is a strip, and takes the full width.
const COLUMN_SHARE = 0.6; // Of the page's width. Anything narrower stood beside something.
const LONGEST_BESIDE = 160; // Words.
const MOST_PICTURES = 2;

/** Whether some parts can stand together as one figure. */
export const areFigure = (parts: Region[]): boolean =>
  parts.length > 0 &&
  parts.length <= MOST_PICTURES &&
  parts.every(({ role, repeat, wordCount, children }) =>
    repeat ? !wordCount && children.length <= MOST_PICTURES : role === 'picture' || role === 'media',
  );

/** Whether a figure can share a row with text. */
export function fitsColumn(tree: RegionTree, figure: Region[]): boolean {
  const { width, height } = union(figure.map((part) => inkOf(tree, part)));
  return (
    width < COLUMN_SHARE * tree.page.width ||
    (figure.length === 1 && (figure[0]!.backdrop || width < WIDEST_FIGURE * height))
  );
}

/** The pictures of a section that is otherwise a column's worth of text. */
export function figureAmong(tree: RegionTree, parts: Region[]): Region[] {
  const figure = parts.filter((part) => areFigure([part]) && isBulky(tree, part));
  const needsWidth = (part: Region): boolean =>
    part.repeat
      ? isBulky(tree, part) && inkOf(tree, part).width > COLUMN_SHARE * tree.page.width
      : part.role === 'table' || part.wordCount > LONGEST_BESIDE;
  return areFigure(figure) && fitsColumn(tree, figure) && !parts.some(needsWidth) ? figure : [];
}

/** Whether a picture stood on the side where reading starts. */
export const leadsItsRow = (page: Page, { backdrop, box }: Region): boolean =>
  !backdrop &&
  Math.abs(centerX(box) - page.width / 2) > 24 &&
  centerX(box) < page.width / 2 === (page.direction === 'ltr');

/** Turns a stack of text with a picture in it into two columns, where there is room. */
export function setBeside(looks: Looks, stack: Tag, picture: Tag, isFirst: boolean, isCentred: boolean): void {
  const others = stack.children.filter((child): child is Tag => isTag(child) && child !== picture);
  const isColumn = ({ name }: Tag): boolean => name === 'div';
  others.forEach((child, at) =>
    addClass(
      child,
      looks.classOf(
        `${WHEN_WIDE}{&{grid-area:${at + 2}/${isFirst ? 2 : 1};${child.name === 'hr' ? 'width:100%' : isColumn(child) ? 'width:100%;max-width:100%' : 'max-width:100%'};flex-wrap:wrap;row-gap:16px}}`,
      ),
    ),
  );
  addClass(
    picture,
    looks.classOf(
      `${WHEN_WIDE}{&{grid-area:1/${isFirst ? 1 : 2}/-1/span 1;margin:0;align-self:center;text-align:center!important}& .bs-cover{aspect-ratio:auto!important}}`,
    ),
  );
  addClass(
    stack,
    looks.classOf(
      `${WHEN_WIDE}{&&{display:grid;grid-template:1fr repeat(${others.length},auto) 1fr/repeat(2,minmax(0,1fr));column-gap:56px}&>div>div:only-child{flex:auto;width:100%;max-width:100%}&>:is(a,button){justify-self:${isCentred ? 'center' : 'start'}}&::before,&::after{content:none}}`,
    ),
  );
}
