import { MARKS } from '../../core/plan/marks';

const KEPT_TAGS =
  'a,ul,ol,li,p,h1,h2,h3,h4,h5,h6,img,br,b,strong,em,code,form,label,input,button,select,option,textarea';
const KEPT_ATTRIBUTES =
  /^(href|target|rel|src|alt|title|lang|dir|aria-label|aria-current|action|method|name|type|value|placeholder)$/;
const FIELDS = 'input,select,textarea';

/** A copy that holds an element's words, links and fields and nothing that the layout's selectors could find. */
export function plainCopy(source: Node, keepsPictures = false): Node[] {
  if (source instanceof Text) return [source.cloneNode()];
  if (!(source instanceof HTMLElement) || source.matches('style,template')) return [];
  if (source.matches('img') && !keepsPictures) return [];
  const { maskImage, backgroundImage, display } = getComputedStyle(source);
  const drawn =
    keepsPictures && source.hasAttribute(MARKS.picture) && /url\("(.*?)"\)/.exec(maskImage + backgroundImage);
  if (drawn)
    return [Object.assign(new Image(), { alt: source.ariaLabel ?? '', src: drawn[1]!.replace(location.origin, '') })];
  const children = [...source.childNodes].flatMap((child) => plainCopy(child, keepsPictures));
  const hasContent =
    source.textContent.trim() ||
    source.matches(`${FIELDS},img,br`) ||
    source.querySelector(keepsPictures ? `img,[${MARKS.picture}]` : FIELDS);
  if (!hasContent) {
    // A link that was an icon goes by its name.
    const name = source.ariaLabel ?? source.querySelector('img')?.alt ?? source.title;
    if (!source.matches('a[href]') || !name) return [];
    children.push(new Text(name));
  }
  const isKept = source.matches(KEPT_TAGS) && !source.matches('button:not(form *)');
  if (!isKept && display.startsWith('inline')) return children;
  const copy = document.createElement(isKept ? source.localName : 'div');
  for (const { name, value } of source.attributes) if (KEPT_ATTRIBUTES.test(name)) copy.setAttribute(name, value);
  copy.append(...children);
  return [copy];
}
