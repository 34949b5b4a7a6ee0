import type { Page } from '../page/page';
import { byUse, type Setting, textSettings } from '../report/house-style';

const HEADING_SCALE = 1.3;

/** Two `font-family` lists. */
export interface Typefaces {
  heading: string;
  text: string;
}

/** Undefined for a page with no text. */
export function typefacesOf(page: Page): Typefaces | undefined {
  const settings = textSettings(page).filter(({ style }) => !style.fontFamily.includes('monospace'));
  const commonest = (among: Setting[]): Setting[] | undefined => byUse(among, ({ style }) => style.fontFamily)[0];
  const text = commonest(settings)?.[0]?.style.fontFamily;
  if (!text) return undefined;
  const textSize = byUse(settings, ({ style }) => `${style.fontSize}`)[0]![0]!.style.fontSize;
  const headings = settings.filter(({ style }) => style.fontSize >= HEADING_SCALE * textSize);
  return { text, heading: commonest(headings)?.[0]?.style.fontFamily ?? text };
}
