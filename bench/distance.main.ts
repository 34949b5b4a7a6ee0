// How often a page's nearest design has its own theme. --pages holds THEME/SITE/PAGE.html; each site is the gallery in turn.
import { sep } from 'node:path';
import { maxBy } from '../src/core/collections';
import { describePage } from '../src/core/distance/describe-page';
import { designDistance } from '../src/core/distance/descriptor';
import { printTable, settings } from './support';
import { benchInMain } from './support/main';
import { capturePages } from './support/pages';

benchInMain(async (context) => {
  if (!settings.pages) return console.log('Needs --pages, a folder of THEME/SITE/PAGE.html.');
  const pages = (await capturePages(context)).map(({ source, page }) => {
    const [theme, site] = source.split(sep).slice(-3);
    return { theme, site, ...describePage(page) };
  });
  printTable(
    [0, 0.25, 0.5, 0.75, 1].map((lookShare) => {
      const nearest = (page) =>
        maxBy(
          pages.filter(({ site }) => site !== page.site),
          (other) => -designDistance(page, other, lookShare),
        );
      const right = pages.filter((page) => nearest(page).theme === page.theme).length;
      return { 'share of look': lookShare, 'own theme nearest': `${right} of ${pages.length}` };
    }),
  );
});
