export type Declarations = Record<string, string>;

export interface Patch {
  element: Element;
  declarations: Declarations;
}

const ATTRIBUTE = 'data-fix';
const OUTRANK = ':not(#_#_#_)'; // Matches everything, and outranks the layout's own important rules.

/**
 * Changes to elements' styles for one range of widths, kept as a stylesheet that goes out with the page. An attribute
 * names the rule, because a new class would upset selectors such as `[class="row"]`.
 */
export class Patches {
  private readonly style = document.head.appendChild(document.createElement('style'));
  private patches: Patch[] = [];
  private named: Element[] = [];

  constructor(
    private readonly name: string,
    private readonly media = 'all',
  ) {}

  add(patches: Patch[]): void {
    this.patches.push(...patches);
    this.write();
  }

  remove(patches: Patch[]): void {
    const gone = new Set(patches);
    this.patches = this.patches.filter((patch) => !gone.has(patch));
    this.write();
  }

  clear(): void {
    this.remove(this.patches);
  }

  private write(): void {
    for (const element of this.named) this.rename(element);
    const byElement = Map.groupBy(this.patches, ({ element }) => element);
    const rules = new Map<string, string>();
    for (const [element, patches] of byElement) {
      const merged: Declarations = Object.assign({}, ...patches.map(({ declarations }) => declarations));
      const body = Object.entries(merged)
        .map(([property, value]) => `${property}:${value}!important`)
        .join(';');
      if (!rules.has(body)) rules.set(body, `${this.name}-${rules.size + 1}`);
      this.rename(element, rules.get(body));
    }
    this.named = [...byElement.keys()];
    const css = [...rules].map(([body, name]) => `[${ATTRIBUTE}~="${name}"]${OUTRANK}{${body}}`).join('\n');
    this.style.textContent = css && `@media ${this.media}{\n${css}\n}`;
  }

  private rename(element: Element, name?: string): void {
    const others = element
      .getAttribute(ATTRIBUTE)
      ?.split(' ')
      .filter((other) => !other.startsWith(`${this.name}-`));
    const names = [...(others ?? []), ...(name ? [name] : [])];
    if (names.length) element.setAttribute(ATTRIBUTE, names.join(' '));
    else element.removeAttribute(ATTRIBUTE);
  }
}
