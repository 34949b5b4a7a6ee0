import type { Typefaces } from '../../core/brand/typefaces';
import { MARKS } from '../../core/plan/marks';
import { Patches } from '../repair/patches';

/** Sets each element that holds words, and no other, so that icon fonts and code keep theirs. */
export function setTypefaces({ heading, text }: Typefaces): void {
  const holders = [
    ...document.body.querySelectorAll(':not(style,svg *,:is(pre,code,kbd,samp),:is(pre,code) *)'),
  ].filter(
    (element) =>
      element.matches('input,select,textarea') ||
      [...element.childNodes].some((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data)),
  );
  new Patches('font').add(
    holders.map((element) => ({
      element,
      declarations: { 'font-family': element.closest(`h1,h2,h3,h4,h5,h6,[${MARKS.logo}]`) ? heading : text },
    })),
  );
}
