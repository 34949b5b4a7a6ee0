import { area, contains, intersection } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { rowsOf } from '../check/box-faults';
import { textsIn, visibleRuns } from '../check/check-page';
import { type Block, chainOf, isOutOfFlow, type Run, type Survey } from '../check/survey';
import { findClipped, findOverlaps } from '../check/text-faults';

const MAX_OPEN_COLUMN_PX = 200; // A taller list at the top pushes the page itself off the first screen.
const BODY = `[${MARKS.section}="main"],[${MARKS.section}="footer"]`;

export const isOnScreen = (block: Block | undefined, { width }: Survey): boolean =>
  !!block && area(intersection(intersection(block.box, block.clip), { x: 0, y: 0, width, height: 1e6 })) > 16;

/** The site's own menus. A list of links in the page's body or footer is not one, unless there is no other. */
export function siteMenus(): Element[] {
  const menus = [...document.querySelectorAll(`[${MARKS.menu}]`)].filter((menu) => !menu.querySelector(BODY));
  const outside = menus.filter((menu) => !menu.closest(BODY));
  return outside.length ? outside : menus.filter((menu) => !menu.closest(`[${MARKS.section}="footer"]`)).slice(0, 1);
}

/** The menus that show and have no room. When one of those at the top folds away, all of them do. */
export function unfitMenus(survey: Survey, logo: Element | null): Element[] {
  const runs = visibleRuns(survey);
  const menus = siteMenus();
  const atTop = menus.flatMap((menu) => survey.blocks.get(menu) ?? []).filter(({ box }) => box.y < survey.height / 2);
  const top = runs.filter(({ box }) => box.y < survey.height);
  const colliding = new Set(findOverlaps(top).map(({ run }) => run));
  const page = { x: 0, y: 0, width: survey.width, height: 1e6 };
  const isWhole = (run: Run): boolean =>
    run.lines.length === 1 && contains(page, run.box) && !colliding.has(run) && !findClipped(run, survey);
  const logoBlock = logo && survey.blocks.get(logo);

  const fits = (menu: Block): boolean => {
    if (menu.element.querySelector('.bs-drop')) return false; // A finger cannot hover.
    const isBesideLogo = !!logoBlock && Math.abs(logoBlock.box.y - menu.box.y) < menu.box.height;
    if (isBesideLogo && !contains(logoBlock.clip, logoBlock.box, 2)) return false;
    const labels = runs.filter(({ node }) => menu.element.contains(node) || (isBesideLogo && logo!.contains(node)));
    if (!labels.every(isWhole)) return false;
    const rows = rowsOf(menu);
    if (rows) return rows === 1;
    return menu.children.length < 2 || (!chainOf(menu).some(isOutOfFlow) && menu.box.height <= MAX_OPEN_COLUMN_PX);
  };
  const isWorded = ({ element }: Block): boolean => runs.some(({ node }) => element.contains(node));
  const worded = atTop.filter(isWorded);
  return worded.every(fits) ? [] : worded.map(({ element }) => element);
}

/** The largest parts of the header, sidebars and menus of which no text shows. */
export function hiddenParts(survey: Survey, shownLogo: Element | null): Element[] {
  const shown = new Set(visibleRuns(survey).map(({ node }) => node));
  const within = (element: Element): Element[] => {
    if (element === shownLogo || element.matches('.bs-submenu,label,details')) return [];
    if (element.matches(BODY)) return [];
    if (element.querySelector(BODY) || element.contains(shownLogo)) return [...element.children].flatMap(within);
    const texts = textsIn(element);
    if (!texts.length) return [];
    return texts.some((text) => shown.has(text)) ? [...element.children].flatMap(within) : [element];
  };
  return outermost([...document.body.children, ...siteMenus()].flatMap(within));
}

export function outermost(elements: Element[]): Element[] {
  return [...new Set(elements)]
    .filter((element) => !elements.some((other) => other !== element && other.contains(element)))
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** The outermost wrapper that has nothing left to show once the parts are gone. */
export function emptiedBy(part: Element, gone: Element[]): Element {
  const parent = part.parentElement!;
  const isGone = (node: Node): boolean => gone.some((other) => other.contains(node));
  const isEmptied =
    parent !== document.body &&
    !parent.hasAttribute(MARKS.picture) &&
    [...textsIn(parent), ...parent.querySelectorAll(`input,[${MARKS.picture}],[${MARKS.logo}]`)].every(isGone);
  return isEmptied ? emptiedBy(parent, gone) : part;
}
