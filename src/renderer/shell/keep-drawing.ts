import './keep-drawing.css';

const LINGER_MS = 1000;

/**
 * Animates one unnoticeable pixel while anything scrolls, so that Chromium cannot stop drawing for good.
 *
 * Chromium paints tiles ahead of a scroll in a job of low priority. If a frame comes to wait for such a tile just as
 * that job gives way to other work, nothing wakes the job that ends the frame (`CategorizedWorkerPoolJob::Run`, in
 * Chromium 146). Any frame that the compositor draws by itself wakes it, and an animation of opacity makes those.
 */
export function keepDrawingWhileScrolling(): void {
  const pulse = new Animation(
    new KeyframeEffect(
      document.body,
      { opacity: [0.01, 0.02] },
      { pseudoElement: '::after', duration: LINGER_MS, iterations: Infinity },
    ),
  );
  let timer: number | undefined;
  const onScroll = (): void => {
    pulse.play();
    clearTimeout(timer);
    timer = window.setTimeout(() => pulse.cancel(), LINGER_MS);
  };
  addEventListener('scroll', onScroll, { capture: true });
}
