import { cssColor, WHITE } from '../../core/brand/contrast';
import { isDark } from '../../core/page/backdrop';
import { area, bottom, type Box, centerY, intersection } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { type Backdrop, backdropReader } from '../check/backdrops';
import { visibleRuns } from '../check/check-page';
import { type Block, chainOf, isInline, type Survey, surveyPage } from '../check/survey';
import { Patches } from '../repair/patches';
import { patchAll, px } from '../repair/repair';
import { breakpointOf } from './breakpoint';
import { emptiedBy, hiddenParts, isOnScreen, outermost, unfitMenus } from './folded-parts';
import { type MenuLook, onGround } from './menu-look';
import { BAR_HEIGHT_PX, PANEL_ID, phoneMenuCss, TOGGLE_PX } from './phone-menu-css';
import { plainCopy } from './plain-copy';

const MAX_LOGO_TOP_PX = 140;
const EDGE_PX = 8;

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
  const logo = document.querySelector(`[${MARKS.logo}]`);
  let survey = surveyPage();
  const unfit = unfitMenus(survey, logo);
  // A crowded menu may be all that keeps the logo from showing.
  const trial = new Patches('trial');
  if (unfit.length) {
    trial.add(unfit.map((element) => ({ element, declarations: { display: 'none' } })));
    survey = surveyPage();
  }
  const shownLogo = logo && isOnScreen(survey.blocks.get(logo), survey) ? logo : null;
  const hiddenLogo = shownLogo ? null : logo;
  const moved = outermost([...hiddenParts(survey, shownLogo), ...unfit, ...(hiddenLogo ? [hiddenLogo] : [])]);
  trial.clear();
  const panel = makePanel(moved, logo);
  if (!panel.textContent.trim()) return { css: '', moved: [] };

  const media = `(max-width:${breakpointOf(moved.flatMap((part) => hidersOf(part, survey)))}px)`;
  const patches = new Patches('menu', media);
  patches.add(moved.map((part) => ({ element: emptiedBy(part, moved), declarations: { display: 'none' } })));
  const toggle = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'bs-menu-toggle',
    ariaLabel: 'Menu',
  });
  toggle.setAttribute('popovertarget', PANEL_ID);
  const place =
    (shownLogo && (await placeBesideLogo(toggle, shownLogo, patches, look))) ||
    placeInOwnBar(toggle, hiddenLogo, patches, look);
  document.body.append(panel);
  return { css: phoneMenuCss(media, place), moved };
}

/** The elements whose rules may be what hides a part. */
function hidersOf(part: Element, survey: Survey): Element[] {
  const hiders = [part, ...part.querySelectorAll(`[${MARKS.menu}],:has([${MARKS.menu}])`)];
  for (
    let outer = part.parentElement;
    outer && !isOnScreen(survey.blocks.get(outer), survey);
    outer = outer.parentElement
  ) {
    hiders.push(outer);
  }
  return hiders;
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
          toggle: `${side}:${px(inset)};top:${px(y - bar.box.y - bar.element.clientTop)};color:${cssColor(isDark(colors[1]!) && isDark(onBar.ink) ? WHITE : onBar.ink)}`,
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
