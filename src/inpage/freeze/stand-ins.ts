import { childrenOf } from '../settle/trees';

/** Another tag for an element that cannot be written as it is, with the styles that its own tag gave it. */
export interface StandIn {
  tag: string;
  style: string;
}

const BOX = ['display', 'position', 'inset', 'z-index', 'float', 'margin', 'border', 'vertical-align', 'opacity'];
const TEXT = ['display', 'margin', 'padding', 'font', 'color', 'text-align'];
/** The parser ends a paragraph at any of these, though a script can put them inside one. */
const BLOCKS =
  'address,article,aside,blockquote,details,div,dl,fieldset,figure,footer,form,h1,h2,h3,h4,h5,h6,header,hr,main,menu,nav,ol,p,pre,section,ul';

export function standInFor(
  live: Element,
  { isPicture, isFramed, isInFrame }: { isPicture: boolean; isFramed: boolean; isInFrame: boolean },
): StandIn | undefined {
  if (isPicture) return { tag: 'img', style: computed(live, [...BOX, 'width', 'height', 'max-width']) };
  switch (live.localName) {
    case 'iframe':
      return isFramed ? { tag: 'div', style: frameStyle(live) } : undefined;
    case 'frame':
      return { tag: isFramed ? 'div' : 'iframe', style: 'min-width:0;border:0;contain:layout' };
    case 'frameset':
      return { tag: live === document.body ? 'body' : 'div', style: framesetStyle(live) };
    case 'html':
      return isInFrame ? { tag: 'div', style: '' } : undefined;
    case 'body':
      return isInFrame ? { tag: 'div', style: computed(live, ['margin']) } : undefined;
    case 'object':
    case 'embed': {
      const { width, height } = live.getBoundingClientRect();
      const size = `display:inline-block;width:${width}px;height:${height}px`;
      return { tag: 'span', style: getComputedStyle(live).width.endsWith('px') ? size : computed(live, ['display']) };
    }
    case 'xmp':
    case 'plaintext':
    case 'listing':
      return { tag: 'pre', style: '' };
    case 'p':
      return holdsBlock(live) ? { tag: 'div', style: computed(live, TEXT) } : undefined;
    case 'a':
    case 'button':
    case 'form':
      return live.parentElement?.closest(live.localName) ? { tag: 'span', style: computed(live, TEXT) } : undefined;
    default:
      return undefined;
  }
}

/** Percentages and `auto` are kept as they are, so that the stand-in stays fluid. */
function computed(live: Element, properties: string[]): string {
  const style = live.computedStyleMap();
  return properties.map((property) => `${property}:${style.get(property) ?? ''}`).join(';');
}

/** A flattened frame grows to its content, where the frame would have scrolled. */
function frameStyle(live: Element): string {
  const { display, width, height } = getComputedStyle(live);
  const declared = String(live.computedStyleMap().get('width'));
  const box = `display:${display === 'inline' ? 'inline-grid' : display === 'none' ? 'none' : 'grid'}`;
  const size = `width:${declared === 'auto' ? width : declared};max-width:100%;min-height:${height}`;
  return `${computed(live, BOX)};${box};${size};contain:layout`;
}

function framesetStyle(live: Element): string {
  const shares = [...live.querySelectorAll(':scope > frame, :scope > frameset')].map(
    (part) => `minmax(0,${part.getBoundingClientRect().width}fr)`,
  );
  const columns = live.hasAttribute('cols') ? shares.join(' ') : '100%';
  return `display:grid;margin:0;grid-template-columns:${columns};min-height:${live.clientHeight}px`;
}

function holdsBlock(element: Element): boolean {
  if (element.matches('button, object')) return false;
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedElements() : [];
  const children = assigned.length ? assigned : childrenOf(element.shadowRoot ?? element);
  return children.some((child) => child.matches(BLOCKS) || holdsBlock(child));
}
