import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails on any serious or critical fault of the studio's own interface. The pages in its frames are not ours. */
export async function expectAccessible(page: Page, onlyRules?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async (runOnly) => {
    await Promise.allSettled(
      document.getAnimations().flatMap((each) => (each instanceof CSSTransition ? each.finished : [])),
    );
    const { violations } = await window.axe.run(document, {
      iframes: false,
      preload: false,
      resultTypes: ['violations'],
      ...(runOnly && { runOnly }),
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  }, onlyRules);
  expect(faults).toEqual([]);
}
