import { LIMITS } from '../../core/capture/frozen-page';
import type { Survey } from '../../inpage/settle/steps';
import { tooManyElements } from './failures';
import type { LivePage } from './live-page';

/** How much of the page's own time may pass, in ms. Idle stretches are skipped, so it costs far less of ours. */
const PAGE_TIME = { afterLoad: 3500, unfinished: 10_000, eachScreen: 250, atTheEnd: 1500, backAtTop: 2500 };
/** What each step counts for at least, so that a page which never rests still uses up its time. */
const MIN_STEP_MS = 40;
/** A page that keeps the network busy for this long is taken as it is. */
const MAX_WAIT_MS = 20_000;

/** Brings a page to the state that a visitor would find after scrolling through it and back to the top. */
export async function settle(page: LivePage): Promise<void> {
  const { tab, network } = page;
  const until = Date.now() + MAX_WAIT_MS;
  const rest = async (pageMs: number, isPatient = false): Promise<void> => {
    for (let left = pageMs; left > 0 && Date.now() < until;) {
      await network.idle(until);
      const spent = await tab.run('advance', { withinMs: left, isPatient });
      if (spent === undefined && !network.isBusy) return;
      left -= Math.max(spent ?? 0, MIN_STEP_MS);
    }
    await network.idle(until);
  };

  const { hasScripts } = await survey(page);
  await tab.run('followRefresh');
  if (page.site.isArchive || !hasScripts) return network.idle(until);
  await rest(PAGE_TIME.afterLoad);
  if ((await survey(page)).looksUnfinished) await rest(PAGE_TIME.unfinished, true);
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
