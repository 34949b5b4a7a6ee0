import { adoptRules, type Tree } from './trees';

/** Jumps to the end of each animation that has one. Tells whether there were any. */
export function finishAnimations(tree: Tree = document): boolean {
  const running = tree
    .getAnimations()
    .filter(({ playState, playbackRate }) => playState === 'running' && playbackRate !== 0)
    .filter(({ effect }) => Number.isFinite(effect?.getComputedTiming().endTime));
  for (const animation of running) animation.finish();
  return running.length > 0;
}

/** Brings a frozen page to rest: fonts and lazy pictures loaded, entrances over, endless animations at their start. */
export async function finishLoading(): Promise<void> {
  // A full-page screenshot resizes the viewport for an instant, which would set transitions off.
  adoptRules('*, ::before, ::after { transition: none !important }');
  adoptRules(':not([hidden]) { content-visibility: visible !important }');
  const waiting = [...document.images].filter((image) => !image.complete);
  for (const image of waiting) image.loading = 'eager';
  // Fonts are requested only once the text that needs them is laid out.
  document.documentElement.getBoundingClientRect();
  await Promise.allSettled([document.fonts.ready, ...waiting.map((image) => image.decode())]);
  finishAnimations();
  for (const animation of document.getAnimations()) {
    if (animation.playState !== 'running' || animation.timeline !== document.timeline) continue;
    animation.pause();
    animation.currentTime = 0;
  }
}

/** A page gets no frames while a stylesheet is outstanding, or while its window is hidden. */
const MAX_FRAME_MS = 500;

/** Resolves once the page has been drawn and its observers have been told. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, MAX_FRAME_MS);
  });
}
