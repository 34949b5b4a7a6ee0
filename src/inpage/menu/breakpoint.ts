import { VIEWPORTS } from '../../core/page/snapshot';

/** The widest screen that takes the phone's repairs. */
export const PHONE_MAX_PX = 767.98;

const HIDING = ['display', 'visibility', 'opacity', 'transform', 'left', 'right', 'margin-left', 'max-height'];

/** The widest screen on which the layout may still be hiding these elements, read from its media queries. */
export function breakpointOf(hidden: Element[]): number {
  let widest = PHONE_MAX_PX;
  const hides = (rule: CSSRule): boolean =>
    rule instanceof CSSStyleRule &&
    HIDING.some((property) => rule.style.getPropertyValue(property)) &&
    hidden.some((element) => element.matches(rule.selectorText));
  const visit = (rules: CSSRuleList): void => {
    for (const rule of rules) {
      if (rule instanceof CSSMediaRule) {
        const limits = limitsOf(rule.conditionText).filter(
          (limit) => limit > widest && limit < VIEWPORTS.desktop.width,
        );
        if (limits.length && [...rule.cssRules].some(hides)) widest = Math.max(...limits);
      }
      if (rule instanceof CSSGroupingRule && !(rule instanceof CSSStyleRule)) visit(rule.cssRules);
    }
  };
  for (const sheet of document.styleSheets) visit(sheet.cssRules);
  return widest;
}

function limitsOf(query: string): number[] {
  return [...query.matchAll(/(min-width:|max-width:|width [<>]=?) ([\d.]+)(px|r?em)/g)].map(
    ([, test, amount, unit]) => {
      const limit = Number(amount) * (unit === 'px' ? 1 : 16);
      return /min|>=|<$/.test(test!) ? limit - 0.02 : limit;
    },
  );
}
