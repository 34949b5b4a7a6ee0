import { childrenOf, force } from '../settle/trees';

const COPY_NAMES = /clone|duplicate/i;

/** Removes the copies with which sliders and tickers loop, and leaves the slide that shows where it was. */
export function removeClonedSlides(): void {
  for (const track of document.body.querySelectorAll(':has(> * + *)')) {
    const copies = copiesIn(track);
    if (!copies.length) continue;
    const first = childrenOf(track).find((slide) => !copies.includes(slide))!;
    const start = track.firstElementChild!.getBoundingClientRect().x;
    const isShifted = first.getBoundingClientRect().x !== start;
    for (const copy of copies) copy.remove();
    if (!isShifted) continue;
    // The track was moved along to skip the copies at its start.
    force(track, { transform: 'none', translate: 'none', transition: 'none' });
    const { left, marginLeft } = (track as HTMLElement).style;
    if (left) force(track, { left: '0' });
    if (marginLeft) force(track, { 'margin-left': '0' });
  }
}

function copiesIn(track: Element): Element[] {
  const slides = childrenOf(track);
  const named = slides.filter((slide) => COPY_NAMES.test(slide.getAttribute('class') ?? ''));
  if (named.length && named.length < slides.length) {
    const originals = new Set(slides.filter((slide) => !named.includes(slide)).map(contentOf));
    const copies = named.filter((slide) => originals.has(contentOf(slide)));
    if (copies.length) return copies;
  }
  if (!isMovingStrip(track)) return [];
  const contents = slides.map(contentOf);
  if (contents.includes('')) return [];
  // Unnamed copies: the last few again before the first, and the first few again after the last.
  for (let pad = 1; 3 * pad <= slides.length; pad++) {
    const period = slides.length - 2 * pad;
    const loops = period > 1 && contents.every((content, index) => content === contents[index % period]);
    if (loops && new Set(contents).size === period) return [...slides.slice(0, pad), ...slides.slice(-pad)];
  }
  // A ticker: the whole run again, once or more.
  const period = new Set(contents).size;
  return contents.every((content, index) => content === contents[index % period]) ? slides.slice(period) : [];
}

function isMovingStrip(track: Element): boolean {
  const [first, last] = [track.firstElementChild!, track.lastElementChild!];
  const [start, end] = [first.getBoundingClientRect(), last.getBoundingClientRect()];
  if (!start.width || Math.abs(start.y - end.y) > start.height / 2) return false;
  const moves = (element: Element): boolean => {
    const { transform, animationName } = getComputedStyle(element);
    return transform !== 'none' || animationName !== 'none';
  };
  const span = Math.max(start.right, end.right) - Math.min(start.left, end.left);
  return span > (track.parentElement?.clientWidth ?? 0) + 1 && (moves(track) || moves(first));
}

function contentOf(slide: Element): string {
  const pictures = [slide, ...slide.querySelectorAll('*')]
    .filter((part) => part.matches('img, [style*="url("]'))
    .map(
      (part) =>
        part.getAttribute('data-src') ?? part.getAttribute('src') ?? (part as HTMLElement).style.backgroundImage,
    );
  return slide.textContent.replace(/\s+/g, '') || pictures.join('');
}
