import { withoutFragment } from '../../core/capture/addresses';
import { SCOPE, type Scope } from '../../core/capture/frozen-page';
import { documentIn } from '../settle/trees';
import { copyAttributes, copyFormState } from './attributes';
import type { Freezer } from './freezer';
import { copySource, showsPicture } from './media';
import { scopeOf } from './sheets';
import { externalSymbolOf, partsOfSymbol } from './sprites';
import { standInFor } from './stand-ins';

const HTML = 'http://www.w3.org/1999/xhtml';
export const SVG = 'http://www.w3.org/2000/svg';

/** What runs, fetches or never shows. Stylesheets come back as links in the head. */
const DROPPED = new Set(
  'script noscript template style link meta base head noembed noframes source track param applet portal fencedframe set'.split(
    ' ',
  ),
);
const CHILDLESS = new Set(['img', 'iframe', 'video', 'audio', 'textarea']);

/** The scopes of the trees that a node lies in, innermost first. */
interface Place {
  scope: Scope;
  outer?: Place;
}

/** A script-free copy of an element, as it is rendered: shadow trees and the page's own frames are flattened into it. */
export function copyElement(freezer: Freezer, live: Element, place?: Place): Element | undefined {
  const name = live.localName.toLowerCase();
  if (DROPPED.has(name) || (name === 'title' && live.namespaceURI === HTML)) return undefined;
  // An SVG animation can write a script into a link.
  if (name === 'animate' && /href/i.test(live.outerHTML)) return undefined;

  const framed = documentIn(live);
  const isPicture = name === 'canvas' || (/^(object|embed)$/.test(name) && showsPicture(live));
  const standIn = standInFor(live, {
    isPicture,
    isFramed: Boolean(framed),
    isInFrame: live.ownerDocument !== document,
  });
  const tag = standIn?.tag ?? live.localName;
  const copy = freezer.inert.createElementNS(live.namespaceURI, /^[a-z][\w.-]*$/i.test(tag) ? tag : 'span');
  copyAttributes(freezer, live, copy);
  if (standIn?.style) copy.setAttribute('style', `${standIn.style};${copy.getAttribute('style') ?? ''}`);
  if (place) copy.setAttribute(SCOPE.inside, String(place.scope.id));
  if (place && (name === 'html' || name === 'body')) copy.setAttribute(SCOPE.frameTag, name);
  if (live.namespaceURI === HTML) {
    if (!standIn || isPicture || tag === 'iframe') copySource(freezer, live, copy);
    copyFormState(live, copy);
  }
  inlineSymbol(freezer, live, copy);
  if (CHILDLESS.has(tag)) return copy;

  const inner = framed ?? live.shadowRoot;
  const assigned = name === 'slot' && live.namespaceURI === HTML ? (live as HTMLSlotElement).assignedNodes() : [];
  if (inner) {
    const scope = scopeOf(freezer, inner, framed ? 'frame' : 'shadow');
    copy.setAttribute(SCOPE.host, String(scope.id));
    copyChildren(freezer, inner.childNodes, copy, { scope, outer: place });
  } else if (assigned.length) copyChildren(freezer, assigned, copy, place?.outer);
  else copyChildren(freezer, live.childNodes, copy, place);
  return copy;
}

function copyChildren(freezer: Freezer, nodes: Iterable<Node>, parent: Element, place?: Place): void {
  for (const node of nodes) {
    if (node.nodeType === Node.TEXT_NODE || node.nodeType === Node.CDATA_SECTION_NODE) parent.append(node.nodeValue!);
    else if (node.nodeType === Node.ELEMENT_NODE) {
      const copy = copyElement(freezer, node as Element, place);
      if (copy) parent.append(copy);
    }
  }
  // The parser swallows the first line break of these.
  if (parent.localName === 'pre' && parent.firstChild?.nodeValue?.startsWith('\n')) parent.prepend('\n');
}

function inlineSymbol(freezer: Freezer, live: Element, copy: Element): void {
  const url = externalSymbolOf(live);
  if (!url) return;
  if (!freezer.symbols.has(url.href)) {
    const group = freezer.inert.createElementNS(SVG, 'g');
    const id = `sprite-${freezer.symbols.size + 1}`;
    freezer.symbols.set(url.href, group);
    copyChildren(
      freezer,
      partsOfSymbol(freezer.options.sprites[withoutFragment(url.href)] ?? '', url.hash.slice(1)),
      group,
    );
    group.firstElementChild?.setAttribute('id', id);
  }
  copy.removeAttribute('xlink:href');
  copy.setAttribute('href', `#${freezer.symbols.get(url.href)!.firstElementChild?.id ?? ''}`);
}
