import { withoutFragment, withoutLogin } from '../../core/capture/addresses';
import type { Freezer } from './freezer';

/** Attributes that run code, fetch or report something, or that `media.ts` writes anew. */
const DROPPED =
  /^(on.*|src|srcset|sizes|srcdoc|poster|data|lowsrc|dynsrc|longdesc|ping|nonce|integrity|crossorigin|loading|manifest|autofocus|contenteditable|is|attributionsrc|xml:base|data-(lazy-)?(src|srcset|sizes))$/i;
const WELL_FORMED = /^[a-z_][\w:.-]*$/i;
const TARGETS = new Set(['href', 'xlink:href', 'action', 'formaction', 'cite']);
const UNSAFE_SCHEMES = /^(javascript|vbscript|data|blob|file|filesystem|about):$/;
const XLINK = 'http://www.w3.org/1999/xlink';

export function copyAttributes(freezer: Freezer, live: Element, copy: Element): void {
  for (const { name, value } of live.attributes) {
    if (DROPPED.test(name) || !WELL_FORMED.test(name)) continue;
    const frozen = frozenValue(freezer, live, name.toLowerCase(), value);
    if (frozen === undefined) continue;
    if (name === 'xlink:href') copy.setAttributeNS(XLINK, name, frozen);
    else copy.setAttribute(name, frozen);
  }
  for (const name of live.classList) freezer.names.add(`.${name}`);
  if (live.hasAttribute('id')) freezer.names.add(`#${live.getAttribute('id')}`);
}

function frozenValue(freezer: Freezer, live: Element, name: string, value: string): string | undefined {
  const base = live.baseURI;
  if (name === 'style' && /url\(|image-set\(/i.test(value)) {
    return freezer.refer({ kind: 'declarations', text: value, base });
  }
  if (name === 'background') return value.trim() ? freezer.file(value, base) : undefined;
  if (!TARGETS.has(name)) return value;
  if (live.matches('image, feImage') && !value.startsWith('#')) return freezer.file(value, base);
  return targetOf(freezer, live, value.trim());
}

/** `#fragment` within the page; a local file's neighbours as the page names them; anything else absolute. */
function targetOf(freezer: Freezer, live: Element, written: string): string | undefined {
  if (written.startsWith('#')) return written;
  const url = URL.parse(written, live.baseURI);
  // Styles and our own sense of what is a link both go by the attribute, so it stays, leading nowhere.
  if (!url || UNSAFE_SCHEMES.test(url.protocol)) return live.matches('a, area') ? '#' : undefined;
  const isThisPage = withoutFragment(url.href) === withoutFragment(live.ownerDocument.URL);
  if (isThisPage && url.href.includes('#')) return url.hash || '#';
  if (!freezer.isLocal(url)) return withoutLogin(url.href);
  if (!URL.canParse(written)) return written;
  // A script or an archive wrote the whole address, which names the designer's folders.
  const [from, to] = [new URL('.', document.URL).pathname.split('/').slice(0, -1), url.pathname.split('/')];
  while (from.length && to.length > 1 && from[0] === to[0]) for (const folders of [from, to]) folders.shift();
  return ('../'.repeat(from.length) + to.join('/') || './') + url.search + url.hash;
}

/** Writes what has been typed and chosen into attributes. Passwords and hidden tokens stay behind. */
export function copyFormState(live: Element, copy: Element): void {
  if (live.localName === 'textarea') copy.textContent = (live as HTMLTextAreaElement).value;
  if (live.localName === 'option') copy.toggleAttribute('selected', (live as HTMLOptionElement).selected);
  if (live.localName !== 'input') return;
  const { type, value, checked } = live as HTMLInputElement;
  if (type === 'checkbox' || type === 'radio') copy.toggleAttribute('checked', checked);
  else if (type === 'password' || type === 'hidden' || type === 'file') copy.removeAttribute('value');
  else if (value || live.hasAttribute('value')) copy.setAttribute('value', value);
}
