import { addClass, isTag, type Tag } from '../dom';
import type { Looks } from './looks';

const WHEN_WIDE = '@media(min-width:900px)';

/** Turns a stack of text with a picture in it into two columns, where there is room. */
export function setBeside(looks: Looks, stack: Tag, picture: Tag, isFirst: boolean, isCentred: boolean): void {
  const others = stack.children.filter((child): child is Tag => isTag(child) && child !== picture);
  others.forEach((child, at) =>
    addClass(
      child,
      looks.classOf(
        `${WHEN_WIDE}{&{grid-area:${at + 2}/${isFirst ? 2 : 1};${child.name === 'hr' ? 'width' : 'max-width'}:100%;flex-wrap:wrap;row-gap:16px}}`,
      ),
    ),
  );
  addClass(
    picture,
    looks.classOf(
      `${WHEN_WIDE}{&{grid-area:1/${isFirst ? 1 : 2}/-1/span 1;margin:0;align-self:center}& .bs-cover{aspect-ratio:auto!important}}`,
    ),
  );
  addClass(
    stack,
    looks.classOf(
      `${WHEN_WIDE}{&{display:grid;grid-template:1fr repeat(${others.length},auto) 1fr/repeat(2,minmax(0,1fr));column-gap:56px}&>:is(a,button){justify-self:${isCentred ? 'center' : 'start'}}&::before,&::after{content:none}}`,
    ),
  );
}
