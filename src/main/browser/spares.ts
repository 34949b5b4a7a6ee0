import type { Tab } from './tab';

const IDLE_MS = 60_000;

/** Open tabs that wait to be used, since starting one costs more than loading a page. They close when left idle. */
export class SpareTabs {
  readonly #waiting = new Map<Promise<Tab>, NodeJS.Timeout>();

  constructor(private readonly capacity: number) {}

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  keep(tab: Promise<Tab>): void {
    // A tab that failed to open is reported to whoever takes it.
    tab.catch(() => {});
    const retire = (): void => {
      this.#waiting.delete(tab);
      tab.then((open) => open.close()).catch(() => {});
    };
    if (this.#waiting.size < this.capacity) this.#waiting.set(tab, setTimeout(retire, IDLE_MS).unref());
    else retire();
  }

  async take(): Promise<Tab | undefined> {
    for (const [waiting, timer] of this.#waiting) {
      this.#waiting.delete(waiting);
      clearTimeout(timer);
      const tab = await waiting;
      if (!tab.ended.aborted) return tab;
      tab.close();
    }
    return undefined;
  }
}
