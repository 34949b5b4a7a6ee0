import { LIMITS } from '../../core/capture/frozen-page';
import type { Survey } from '../../inpage/settle/steps';
import { tooManyElements } from './failures';
import type { LivePage } from './live-page';

/** How much of the page's own time may pass, in ms. Idle stretches are skipped, so it costs far less of ours. */
const PAGE_TIME = { afterLoad: 3500, unfinished: 10_000, eachScreen: 400, atTheEnd: 1500, backAtTop: 2500 };
/** A scripted animation gets at least this long, so that an entrance is over before it scrolls out of view. */
const ANIMATION_MS = 2000;
/** From what length a timer is taken to turn a slide or open a pop-up, and not to bring content. */
const SLOW_MS = { withSlider: 1500, otherwise: 3000 };
/** What each step counts for at least, so that a page which never rests still uses up its time. */
const MIN_STEP_MS = 40;
/** A page that keeps the network busy for this long is taken as it is. */
const MAX_WAIT_MS = 20_000;

/** Brings a page to the state that a visitor would find after scrolling through it and back to the top. */
export async function settle(page: LivePage): Promise<void> {
  const { tab, network } = page;
  const until = Date.now() + MAX_WAIT_MS;
  const { hasScripts, hasSlider } = await survey(page);
  const rest = async (pageMs: number, slowMs = hasSlider ? SLOW_MS.withSlider : SLOW_MS.otherwise): Promise<void> => {
    for (let passed = 0; passed < Math.max(pageMs, ANIMATION_MS) && Date.now() < until;) {
      await network.idle(until);
      const spent = await tab.run('advance', { withinMs: pageMs - passed, slowMs });
      if (spent === undefined && !network.isBusy) return;
      passed += Math.max(spent ?? 0, passed < pageMs ? MIN_STEP_MS : pageMs);
    }
    await network.idle(until);
  };

  await tab.run('followRefresh');
  if (page.site.isArchive || !hasScripts) return network.idle(until);
  await rest(PAGE_TIME.afterLoad);
  if ((await survey(page)).looksUnfinished) await rest(PAGE_TIME.unfinished, PAGE_TIME.unfinished);
  if ((await survey(page)).watchesScrolling) {
    for (let depth = 0, isAtEnd = false; depth <= LIMITS.heightPx && Date.now() < until;) {
      const reached = await tab.run('scrollOn');
      if (reached === undefined && isAtEnd) break;
      // A feed adds more only once its end has been in view for a moment.
      isAtEnd = reached === undefined;
      await rest(isAtEnd ? PAGE_TIME.atTheEnd : PAGE_TIME.eachScreen);
      depth = reached ?? depth;
    }
  }
  await tab.run('scrollToTop');
  await survey(page);
  await rest(PAGE_TIME.backAtTop);
}

async function survey({ tab, site }: LivePage): Promise<Survey> {
  const found = await tab.run('survey');
  if (found.elements > LIMITS.elements) throw tooManyElements(site.name);
  return found;
}
