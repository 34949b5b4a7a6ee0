import { MARKS } from '../../core/plan/marks';

/** Type that fades downwards was made for one line. Each line gets the fade, or the last would vanish. */
export function fadeEachLine(): void {
  for (const element of document.querySelectorAll<HTMLElement>(`:has([${MARKS.region}]),[${MARKS.region}]`)) {
    const { backgroundClip, backgroundImage } = getComputedStyle(element);
    // A gradient with no direction runs downwards.
    if (backgroundClip !== 'text' || !/^linear-gradient\(rgb.*rgba\(/.test(backgroundImage)) continue;
    element.style.backgroundSize = '100% 1lh';
    element.style.backgroundRepeat = 'repeat';
  }
}
