import { intercept } from './intercept';
import type { Questions } from './questions';

interface Timer {
  due: number;
  /** Set for an interval. */
  period?: number;
  wait: number;
  run: () => void;
}

/** Timers this close together are run in one go. */
const BATCH_MS = 40;
const MIN_PERIOD_MS = 4;

/** Lets capture skip the time in which a page does nothing but wait for a timer or play an animation. */
export function installClock(): Pick<Questions, 'skipToTimer' | 'skipFrames'> {
  const timers = new Map<number, Timer>();
  const frames = new Set<number>();
  const cancel = clearTimeout.bind(window);
  let skipped = 0;

  intercept(Performance.prototype, 'now', (proceed) => proceed() + skipped);
  intercept(Date, 'now', (proceed) => proceed() + Math.round(skipped));
  window.Date = new Proxy(Date, {
    construct: (date, given, subclass) => Reflect.construct(date, given.length ? given : [date.now()], subclass),
  });
  const now = performance.now.bind(performance);

  for (const name of ['setTimeout', 'setInterval'] as const) {
    intercept(window as Window, name, (proceed, [handler, delay, ...rest]) => {
      if (typeof handler !== 'function') return proceed(handler, delay);
      const wait = Number(delay) || 0;
      const period = name === 'setInterval' ? Math.max(MIN_PERIOD_MS, wait) : undefined;
      const run = (): void => {
        if (period) timer.due = Math.min(timer.due, now()) + period;
        else {
          timers.delete(id);
          cancel(id);
        }
        handler.apply(window, rest);
      };
      const timer = { due: now() + wait, period, wait, run };
      const id = proceed(run, delay);
      timers.set(id, timer);
      return id;
    });
  }
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    intercept(window as Window, name, (proceed, [id]) => {
      timers.delete(Number(id));
      proceed(id);
    });
  }
  intercept(window as Window, 'requestAnimationFrame', (proceed, [draw]) => {
    const id = proceed((time: number) => {
      frames.delete(id);
      draw(time + skipped);
    });
    frames.add(id);
    return id;
  });
  intercept(window as Window, 'cancelAnimationFrame', (proceed, [id]) => {
    frames.delete(id);
    proceed(id);
  });

  const nextTimer = (known: Timer[]): Timer | undefined => {
    const pending = new Set(timers.values());
    return known.filter((timer) => pending.has(timer)).sort((a, b) => a.due - b.due)[0];
  };

  return {
    skipToTimer(_target, { withinMs, slowMs }) {
      // A timer set during this call may guard a request that has only just left, so it waits for the next call.
      const known = [...timers.values()].filter(
        ({ due, wait, period }) => due <= now() + withinMs && wait < (period ? slowMs / 2 : slowMs),
      );
      const first = nextTimer(known);
      if (!first) return undefined;
      const [before, end] = [skipped, first.due + BATCH_MS];
      for (let timer: Timer | undefined = first; timer && timer.due <= end; timer = nextTimer(known)) {
        skipped += Math.max(0, timer.due - now());
        try {
          timer.run();
        } catch (error) {
          reportError(error);
        }
      }
      return skipped - before;
    },
    skipFrames(_target, ms) {
      if (frames.size) skipped += ms;
      return frames.size > 0;
    },
  };
}
