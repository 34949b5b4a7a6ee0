import { MARKS } from '../../core/plan/marks';

/** A layout greys or inverts a row of pictures because it knows them. The content's are shown as they are. */
export function clearPictureFilters(): void {
  for (const picture of document.querySelectorAll(`img[${MARKS.picture}]`))
    for (let outer = picture.parentElement; outer && !outer.textContent.trim(); outer = outer.parentElement)
      if (/invert|grayscale|brightness|opacity/.test(getComputedStyle(outer).filter)) outer.style.filter = 'none';
}
