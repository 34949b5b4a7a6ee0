export type Tree = Document | ShadowRoot;

/** The document inside a frame, when it is the page's own and has something in it. */
export function documentIn(element: Element): Document | undefined {
  if (element.localName !== 'iframe' && element.localName !== 'frame') return undefined;
  const inner = (element as HTMLIFrameElement).contentDocument;
  if (inner?.contentType !== 'text/html' || !inner.body) return undefined;
  // An archive holds the browser's error page for each frame that had failed.
  if (inner.getElementById('sub-frame-error')) return undefined;
  return inner.body.innerText.trim() || inner.body.querySelector('img, svg, canvas, frame') ? inner : undefined;
}

/** Every element, those in shadow trees and in the page's own frames included. */
export function allElements(tree: Tree = document, found: Element[] = []): Element[] {
  for (const element of tree.querySelectorAll('*')) {
    found.push(element);
    const inner = element.shadowRoot ?? documentIn(element);
    if (inner) allElements(inner, found);
  }
  return found;
}

export function allTrees(): Tree[] {
  return [document, ...allElements().flatMap((element) => element.shadowRoot ?? documentIn(element) ?? [])];
}

export function isSeen(element: Element): boolean {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function force(element: Element, declarations: Record<string, string>): void {
  // A form's own `style` may be a field of that name.
  const style: CSSStyleDeclaration = Reflect.get(Object.getPrototypeOf(element), 'style', element);
  for (const [property, value] of Object.entries(declarations)) style.setProperty(property, value, 'important');
}

/** Styles the page without touching its markup. */
export function adoptRules(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

/** A form's `children` is its field of that name, if it has one, as booking forms do. */
export const childrenOf = (element: Element | ShadowRoot): Element[] =>
  [...element.childNodes].filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE);
