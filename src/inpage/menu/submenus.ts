import { right } from '../../core/page/box';
import { rowsOf } from '../check/box-faults';
import { chainOf, scrolls, type Survey } from '../check/survey';
import { Patches } from '../repair/patches';
import { cssOf, type MenuLook } from './menu-look';

const PANEL_WIDTH_PX = 280;
const SUBMENU = '.bs-submenu:not(#_#_)'; // Outranks what the layout's menu says of its own lists and links.
const DROPPING = '.bs-drop:not(#_#_)';

/** Out of sight and still in the tab order, so that the keyboard opens a sub-menu even under a parent with no link. */
const CLOSED_CSS = `:not(:hover,:focus-within)>${DROPPING}{opacity:0;pointer-events:none;clip-path:inset(50%);height:0;padding:0}`;

/** In a bar, a sub-menu drops down on hover and focus. In a column it is simply laid open under its parent. */
export function dressSubmenus(survey: Survey, look: MenuLook): string {
  const submenus = [...document.querySelectorAll('.bs-submenu:not(.bs-submenu *)')];
  if (!submenus.length) return '';
  const patches = new Patches('submenu');
  for (const submenu of submenus) {
    const entry = survey.blocks.get(submenu.parentElement!);
    const isColumn = entry?.parent && entry.parent.children.length > 1 && !rowsOf(entry.parent);
    if (!entry || isColumn) {
      patches.add([{ element: submenu.parentElement!, declarations: { 'flex-wrap': 'wrap', height: 'auto' } }]);
      continue;
    }
    submenu.classList.add(
      'bs-drop',
      entry.box.x + PANEL_WIDTH_PX > survey.width && right(entry.box) > PANEL_WIDTH_PX
        ? 'bs-drop-left'
        : 'bs-drop-right',
    );
    const bars = chainOf(entry).filter(({ box }) => box.height < 240);
    const clipping = bars.filter((bar) => bar.css.overflow !== 'visible' || scrolls(bar));
    const layered = bars.filter(({ css }) => css.zIndex !== 'auto' && Number(css.zIndex) < 100).slice(-1);
    patches.add([
      { element: entry.element, declarations: { position: 'relative' } },
      ...clipping.map(({ element, css }) => ({
        element,
        declarations: { overflow: 'visible', ...(css.display === 'block' && { display: 'flow-root' }) },
      })),
      ...layered.map(({ element }) => ({ element, declarations: { 'z-index': '100' } })),
    ]);
  }
  return `
${SUBMENU},${SUBMENU} :is(li,a,span){all:unset;display:block;box-sizing:border-box}
${SUBMENU}{flex-basis:100%;padding-inline-start:1em}
${SUBMENU} :is(a,li>span){padding:.4em 1em;line-height:1.35}
${SUBMENU}:not(.bs-drop,.bs-drop *){${cssOf(look)}background:none;font-weight:400}
${SUBMENU} a[href]{cursor:pointer}
${SUBMENU} a:is(:hover,:focus-visible){background:color-mix(in srgb,currentcolor 12%,transparent)}
${SUBMENU} :is(li,a)::before,${SUBMENU} :is(li,a)::after{content:none}
${DROPPING}{${cssOf(look)}position:absolute;top:100%;z-index:1000;width:max-content;min-width:100%;max-width:min(${PANEL_WIDTH_PX}px,90vw);max-height:75vh;overflow-y:auto;padding:.5em 0;text-align:start;white-space:normal;border-radius:4px;box-shadow:0 0 0 1px rgb(128 128 128/.2),0 8px 24px rgb(0 0 0/.18)}
.bs-drop-right:not(#_#_){left:0}
.bs-drop-left:not(#_#_){right:0}
${CLOSED_CSS}`;
}
