import { px } from '../repair/repair';
import { cssOf } from './menu-look';
import type { TogglePlace } from './phone-menu';

export const PANEL_ID = 'bs-menu';
export const TOGGLE_PX = 44;
export const BAR_HEIGHT_PX = 56;

// The ids match nothing. They outrank whatever the layout says of buttons, lists and links.
const TOGGLE = '.bs-menu-toggle:not(#_#_)';
const BAR = '.bs-menu-bar:not(#_#_)';
const PANEL = `#${PANEL_ID}:not(#_)`;
const STROKE = 'linear-gradient(currentcolor 0 0)';
const RULE = '1px solid color-mix(in srgb,currentcolor 16%,transparent)';

export function phoneMenuCss(media: string, { look, toggle, panelTop, isFixed }: TogglePlace): string {
  const css = `
${TOGGLE},${BAR},${PANEL}{all:unset;display:none;box-sizing:border-box}
@media ${media}{
${BAR}{${cssOf(look)}display:flex;align-items:center;position:fixed;inset:0 0 auto;z-index:9999;height:${px(BAR_HEIGHT_PX)};padding-inline:16px ${px(TOGGLE_PX + 16)};overflow:hidden;font-size:18px;font-weight:700;line-height:1.15;box-shadow:0 1px 4px rgb(0 0 0/.2)}
${BAR} :not(button){all:unset;display:flex;align-items:center;gap:8px}
${BAR} img{height:36px;max-width:200px;object-fit:contain}
${TOGGLE}{display:block;position:absolute;${toggle};z-index:1000;width:${px(TOGGLE_PX)};height:${px(TOGGLE_PX)};cursor:pointer;background:${STROKE} 50% 14px/22px 2px no-repeat,${STROKE} 50% 21px/22px 2px no-repeat,${STROKE} 50% 28px/22px 2px no-repeat}
${TOGGLE}::before,${TOGGLE}::after,${PANEL} ::before,${PANEL} ::after{content:none}
${PANEL}:popover-open{${cssOf(look)}display:block;position:${isFixed ? 'fixed' : 'absolute'};inset:${px(panelTop)} 0 auto;max-height:calc(100dvh - ${px(panelTop)});overflow-y:auto;padding:8px 20px 16px;font-size:16px;line-height:1.4;text-align:start;overflow-wrap:anywhere;box-shadow:0 12px 24px rgb(0 0 0/.2)}
${PANEL} *{all:revert}
${PANEL} :is(ul,ol){margin:0;padding:0;list-style:none}
${PANEL} li :is(ul,ol){padding-inline-start:16px;font-weight:400}
${PANEL} :is(h1,h2,h3,h4,h5,h6,p,form){margin:12px 0 4px;font-size:inherit}
${PANEL} a{display:block;padding:11px 0;color:inherit;text-decoration:none;border-bottom:${RULE}}
${PANEL} p a{display:inline;padding:0}
${PANEL} :is(input,select,textarea,button){max-width:100%;box-sizing:border-box;padding:8px;font:inherit}
${TOGGLE}:focus-visible,${BAR} a:focus-visible{outline:2px solid}
}`;
  // Some layouts mark the colours of every button as important.
  return css.replace(/;|(?<![;}\s])(?=})/g, '!important$&');
}
