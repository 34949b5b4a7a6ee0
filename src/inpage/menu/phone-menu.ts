import { cssColor } from '../../core/brand/contrast';
import { area, bottom, type Box, centerY, intersection } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { type Backdrop, backdropReader } from '../check/backdrops';
import { rowsOf } from '../check/box-faults';
import { textsIn, visibleRuns } from '../check/check-page';
import { type Block, chainOf, isInline, isOutOfFlow, type Run, type Survey, surveyPage } from '../check/survey';
import { findClipped } from '../check/text-faults';
import { Patches } from '../repair/patches';
import { patchAll, px } from '../repair/repair';
import { breakpointOf } from './breakpoint';
import { type MenuLook, onGround } from './menu-look';
import { BAR_HEIGHT_PX, PANEL_ID, phoneMenuCss, TOGGLE_PX } from './phone-menu-css';
import { plainCopy } from './plain-copy';

const MAX_OPEN_ROWS = 2;
const MAX_OPEN_COLUMN_PX = 260; // A taller list at the top pushes the page itself off the first screen.
const MAX_LOGO_TOP_PX = 140;
const EDGE_PX = 8;
const CHROME = `[${MARKS.section}="header"],[${MARKS.section}="sidebar"]`;

export interface PhoneMenu {
  css: string;
  /** The parts of the page whose content the menu holds. */
  moved: Element[];
}

/**
 * Gives the page a menu button for narrow screens, where the layout hides its menu or cannot fit it. The panel is a
 * popover: it needs no script, closes on Escape or a tap outside, and no overflow or z-index of the layout can hide it.
 */
export async function addPhoneMenu(look: MenuLook): Promise<PhoneMenu> {
  const survey = surveyPage();
  const runs = visibleRuns(survey);
  const shown = new Set(runs.map(({ node }) => node));
  const logo = document.querySelector(`[${MARKS.logo}]`);
  const isLogoShown = !!logo && isOnScreen(survey.blocks.get(logo), survey);
  const menus = [...document.querySelectorAll(`[${MARKS.menu}]`)];
  const hidden = hiddenParts(menus, shown, isLogoShown ? logo : null);
  const unfit = menus.filter((menu) => !hidden.some((part) => part.contains(menu)) && !fits(menu, survey, runs));
  const moved = outermost([...hidden, ...unfit].filter((part) => !part.querySelector(`[${MARKS.section}="main"]`)));
  if (!moved.length) return { css: '', moved };

  const breakpoint = breakpointOf(
    hidden.flatMap((part) => [
      part,
      ...part.querySelectorAll(`[${MARKS.menu}],:has([${MARKS.menu}])`),
      ...hidingAncestors(part, survey),
    ]),
  );
  const media = `(max-width:${breakpoint}px)`;
  const patches = new Patches('menu', media);
  const panel = makePanel(moved, logo);
  patches.add(moved.map((part) => ({ element: emptiedBy(part, moved), declarations: { display: 'none' } })));

  const toggle = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'bs-menu-toggle',
    ariaLabel: 'Menu',
  });
  toggle.setAttribute('popovertarget', PANEL_ID);
  const place =
    (isLogoShown && (await placeBesideLogo(toggle, logo, patches, look))) ||
    placeInOwnBar(toggle, isLogoShown ? null : logo, patches, look);
  if (panel.textContent.trim()) document.body.append(panel);
  else toggle.remove();
  return { css: phoneMenuCss(media, place), moved };
}

const isOnScreen = (block: Block | undefined, { width }: Survey): boolean =>
  !!block && area(intersection(intersection(block.box, block.clip), { x: 0, y: 0, width, height: 1e6 })) > 16;

/** The largest parts of the header, sidebars and menus of which no text shows. */
function hiddenParts(menus: Element[], shown: Set<Text>, shownLogo: Element | null): Element[] {
  const within = (element: Element): Element[] => {
    const texts = textsIn(element);
    if (!texts.length || element === shownLogo || element.matches('.bs-submenu,label,details')) return [];
    if (!texts.some((text) => shown.has(text)) && !element.contains(shownLogo)) return [element];
    return [...element.children].flatMap(within);
  };
  return outermost([...document.querySelectorAll(CHROME), ...menus]).flatMap(within);
}

function hidingAncestors(part: Element, survey: Survey): Element[] {
  const parent = part.parentElement!;
  return isOnScreen(survey.blocks.get(parent), survey) || !parent.parentElement
    ? []
    : [parent, ...hidingAncestors(parent, survey)];
}

function fits(menu: Element, survey: Survey, runs: Run[]): boolean {
  const block = survey.blocks.get(menu);
  if (!block) return true;
  if (menu.querySelector('.bs-drop')) return false; // A finger cannot hover.
  const labels = runs.filter(({ node }) => menu.contains(node));
  const isWhole = (run: Run): boolean =>
    !findClipped(run, survey) && run.box.x >= 0 && run.box.x + run.box.width <= survey.width;
  if (!labels.every(isWhole)) return false;
  const rows = rowsOf(block);
  if (rows) return rows <= (block.fixed ? 1 : MAX_OPEN_ROWS) && labels.every(({ lines }) => lines.length === 1);
  return (
    block.box.y > survey.height ||
    (!chainOf(block).some(isOutOfFlow) && block.box.height <= MAX_OPEN_COLUMN_PX) ||
    block.children.length < 2
  );
}

function outermost(elements: Element[]): Element[] {
  return [...new Set(elements)]
    .filter((element) => !elements.some((other) => other !== element && other.contains(element)))
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** The outermost wrapper that has nothing left to show once the parts are gone. */
function emptiedBy(part: Element, moved: Element[]): Element {
  const parent = part.parentElement!;
  const isMoved = (node: Node): boolean => moved.some((other) => other.contains(node));
  const isEmptied =
    parent !== document.body &&
    !parent.hasAttribute(MARKS.picture) &&
    [...textsIn(parent), ...parent.querySelectorAll(`input,[${MARKS.picture}],[${MARKS.logo}]`)].every(isMoved);
  return isEmptied ? emptiedBy(parent, moved) : part;
}

function makePanel(moved: Element[], logo: Element | null): HTMLElement {
  const panel = Object.assign(document.createElement('nav'), { id: PANEL_ID, popover: 'auto' });
  const withoutLogo = (part: Element): Element[] =>
    part === logo ? [] : part.contains(logo) ? [...part.children].flatMap(withoutLogo) : [part];
  for (const part of moved.flatMap(withoutLogo)) {
    panel.appendChild(document.createElement('div')).append(...plainCopy(part));
  }
  return panel;
}

export interface TogglePlace {
  /** Declarations that position and colour the button. */
  toggle: string;
  /** Of the panel. */
  look: MenuLook;
  panelTop: number;
  /** The bar stays in view, so the panel has to as well. */
  isFixed: boolean;
}

async function placeBesideLogo(
  toggle: HTMLElement,
  logo: Element,
  patches: Patches,
  look: MenuLook,
): Promise<TogglePlace | undefined> {
  const ends = document.dir === 'rtl' ? (['left', 'right'] as const) : (['right', 'left'] as const);
  for (const [side, makesRoom] of [
    [ends[0], false],
    [ends[0], true],
    [ends[1], false],
  ] as const) {
    let survey = surveyPage();
    const barOf = (): Block | undefined => {
      const block = survey.blocks.get(logo);
      return (
        block &&
        chainOf(block)
          .slice(1)
          .find(
            (outer) => !isInline(outer) && outer.box.width > 0.8 * survey.width && !outer.element.closest('a,h1,h2'),
          )
      );
    };
    const room = makesRoom
      ? patchAll([barOf() ?? []].flat(), {
          [`padding-${side}`]: px(TOGGLE_PX + 2 * EDGE_PX),
          'box-sizing': 'border-box',
        })
      : [];
    if (room.length) {
      patches.add(room);
      survey = surveyPage();
    }
    const [bar, logoBlock] = [barOf(), survey.blocks.get(logo)];
    if (bar && logoBlock && logoBlock.box.y < MAX_LOGO_TOP_PX) {
      const inset = Math.max(0, EDGE_PX - (side === 'left' ? bar.box.x : survey.width - bar.box.x - bar.box.width));
      const x = side === 'left' ? bar.box.x + inset : bar.box.x + bar.box.width - inset - TOGGLE_PX;
      // Beside a masthead the button keeps to the corner.
      const y =
        centerY(logoBlock.box) > 1.5 * BAR_HEIGHT_PX && !makesRoom
          ? Math.max(0, bar.box.y) + EDGE_PX
          : Math.max(0, centerY(logoBlock.box) - TOGGLE_PX / 2);
      const box = { x, y, width: TOGGLE_PX, height: TOGGLE_PX };
      if (isFree(box, survey)) {
        if (bar.css.position === 'static') patches.add(patchAll([bar], { position: 'relative' }));
        bar.element.append(toggle);
        const { colors, picture } = await backdropAt(box, logoBlock, survey);
        const onBar = onGround(look, colors[1]!);
        const isLow = bar.box.height < 2 * BAR_HEIGHT_PX;
        return {
          toggle: `${side}:${px(inset)};top:${px(y - bar.box.y - bar.element.clientTop)};color:${cssColor(onBar.ink)}`,
          look: picture ? look : onBar,
          panelTop: Math.max(bottom(box), isLow ? bottom(bar.box) : 0),
          isFixed: chainOf(bar).some(({ css }) => css.position === 'fixed' || css.position === 'sticky'),
        };
      }
    }
    patches.remove(room);
  }
  return undefined;
}

function isFree(box: Box, survey: Survey): boolean {
  const controls = [...survey.blocks.values()].filter(
    ({ element, box: { height, width } }) =>
      element.matches('img,svg,input,button,a') && height < 160 && width < 0.7 * survey.width,
  );
  return [...visibleRuns(survey).flatMap(({ lines }) => lines), ...controls.map((control) => control.box)].every(
    (other) => area(intersection(other, box)) < 8,
  );
}

function backdropAt(box: Box, logo: Block, survey: Survey): Promise<Backdrop> {
  return backdropReader(survey)({ node: logo.element, block: logo, lines: [box], box });
}

function placeInOwnBar(toggle: HTMLElement, hiddenLogo: Element | null, patches: Patches, look: MenuLook): TogglePlace {
  const bar = Object.assign(document.createElement('div'), { className: 'bs-menu-bar' });
  bar.append(...(hiddenLogo ? plainCopy(hiddenLogo, true) : []), toggle);
  const atTop = [...surveyPage().blocks.values()].filter(
    ({ css }) => /fixed|sticky/.test(css.position) && css.top === '0px',
  );
  document.body.prepend(bar);
  const height = px(BAR_HEIGHT_PX);
  patches.add([
    { element: document.documentElement, declarations: { 'padding-top': height, 'scroll-padding-top': height } },
    ...patchAll(atTop, { top: height }),
  ]);
  const toggleCss = `inset-inline-end:${px(EDGE_PX)};top:${px((BAR_HEIGHT_PX - TOGGLE_PX) / 2)};color:${cssColor(look.ink)}`;
  return { look, toggle: toggleCss, panelTop: BAR_HEIGHT_PX, isFixed: true };
}
