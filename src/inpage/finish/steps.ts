import type { Typefaces } from '../../core/brand/typefaces';
import type { AssetPath, Device } from '../../core/page/snapshot';
import { MARKS } from '../../core/plan/marks';
import type { HouseStyle } from '../../core/report/house-style';
import { excerptOf, type FaultEntry, type RepairEntry } from '../../core/report/report';
import type { RegionId } from '../../core/segment/region';
import { textsIn } from '../check/check-page';
import type { Fault } from '../check/fault';
import { PHONE_MAX_PX } from '../menu/breakpoint';
import { siteMenus } from '../menu/folded-parts';
import { type MenuLook, readMenuLook } from '../menu/menu-look';
import { addPhoneMenu } from '../menu/phone-menu';
import { dressSubmenus } from '../menu/submenus';
import { Patches } from '../repair/patches';
import { type Outcome, repairPage } from '../repair/repair-page';
import { setTypefaces } from './brand-fonts';
import { fadeEachLine } from './fading-text';
import { maskFieldNames, unmaskFieldNames } from './field-names';
import { removeActiveContent } from './guard';
import { addLineBreaks, findBlocks } from './line-breaks';
import { clearPictureFilters } from './picture-filters';
import { borrowedDrawings, canMatch, usedFontFiles } from './usage';

export interface Brief {
  house: HouseStyle;
  recolored: boolean;
  typefaces?: Typefaces;
  /** The content's logo, which the draft marks only where it fills a slot. */
  logo?: RegionId;
}

export interface Findings {
  repaired: RepairEntry[];
  stillWrong: FaultEntry[];
}

export interface FinishedDom {
  /** The `<style>` elements that came with the draft are empty. */
  html: string;
  text: string;
  matches: boolean[];
  fontFiles: AssetPath[];
}

/** What the desktop step leaves for the last one. It lasts as long as the page is loaded. */
let desktopBlocks = new Set<Element>();

/** The first step, with the window at desktop width. */
export async function finishDesktop(brief: Brief): Promise<Findings & { look: MenuLook; drawings: string[] }> {
  maskFieldNames();
  removeActiveContent();
  declareHead();
  clearPictureFilters();
  fadeEachLine();
  if (!document.querySelector(`[${MARKS.logo}]`))
    document.querySelector(`[${MARKS.region}="${brief.logo}"]`)?.setAttribute(MARKS.logo, '');
  if (brief.typefaces) setTypefaces(brief.typefaces);
  // Until they are dressed, sub-menus would swell the bar that is being measured.
  const shut = addStyle('.bs-submenu{display:none!important}');
  await fontsLoaded();
  const patches = new Patches('wide', `(min-width:${Math.ceil(PHONE_MAX_PX)}px)`);
  const outcome = await repairPage(patches, { ...brief, device: 'desktop', excused: [] });
  const look = await readMenuLook(outcome.survey, siteMenus()[0]);
  shut.textContent = dressSubmenus(outcome.survey, look);
  desktopBlocks = findBlocks();
  return { ...findingsOf(outcome, 'desktop'), look, drawings: borrowedDrawings() };
}

/** The second step, with the window at phone width. */
export async function finishPhone(brief: Brief, look: MenuLook): Promise<Findings> {
  await fontsLoaded();
  const menu = await addPhoneMenu(look);
  addStyle(menu.css);
  const patches = new Patches('phone', `(max-width:${PHONE_MAX_PX}px)`);
  return findingsOf(await repairPage(patches, { ...brief, device: 'phone', excused: menu.moved }), 'phone');
}

/** The last step. It takes the page apart. */
export async function readFinished(selectors: string[], sheetAttribute: string): Promise<FinishedDom> {
  // Text that shows only when opened needs its fonts as well.
  const opened = addStyle(
    '[popover]:not(#_#_#_){display:block!important}::details-content{content-visibility:visible}',
  );
  await fontsLoaded();
  const blocks = [...findBlocks()].filter((block) => desktopBlocks.has(block) || block.closest('[popover]'));
  opened.remove();
  const text = textsIn(document.body, 'style')
    .map(({ data }) => data)
    .join('');
  addLineBreaks(blocks);
  const [matches, fontFiles] = [canMatch(selectors), usedFontFiles()];
  for (const image of document.images) image.removeAttribute('loading'); // Loading the page sets it on some, by chance.
  const styles = [...document.querySelectorAll('style')];
  const ours = styles.filter((style) => !style.hasAttribute(sheetAttribute));
  const css = ours
    .map(({ textContent }) => textContent.trim())
    .filter(Boolean)
    .join('\n');
  for (const style of ours) style.remove();
  for (const style of styles) style.textContent = '';
  if (css) addStyle(css.replaceAll('</', '<\\/'));
  unmaskFieldNames();

  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : '';
  return { html: doctype + document.documentElement.outerHTML, text, matches, fontFiles };
}

function addStyle(css: string): HTMLStyleElement {
  return document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }));
}

async function fontsLoaded(): Promise<void> {
  document.body.getBoundingClientRect(); // Fonts are asked for only once text is laid out.
  await document.fonts.ready;
}

function declareHead(): void {
  for (const meta of document.querySelectorAll('meta[charset],meta[name=viewport]')) meta.remove();
  document.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
  );
}

function findingsOf({ faults, repaired }: Outcome, device: Device): Findings {
  const entryOf = ({ kind, subject }: Fault): FaultEntry => {
    const element = subject instanceof Element ? subject : subject.parentElement!;
    const marked = element.closest(`[${MARKS.region}]`) ?? element.querySelector(`[${MARKS.region}]`);
    const text = element instanceof HTMLImageElement ? element.alt : subject.textContent!;
    return { kind, device, region: marked && Number(marked.getAttribute(MARKS.region)), excerpt: excerptOf(text) };
  };
  const once = <Entry extends FaultEntry>(entries: Entry[]): Entry[] =>
    [...Map.groupBy(entries, ({ excerpt, ...rest }) => JSON.stringify([rest, rest.region ?? excerpt])).values()].map(
      ([first]) => first!,
    );
  return {
    repaired: once(repaired.map(({ fault, label }) => ({ ...entryOf(fault), repair: label }))),
    stillWrong: once(faults.filter(({ tolerable }) => !tolerable).map(entryOf)),
  };
}
