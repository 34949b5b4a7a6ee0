import { withoutFragment } from '../../core/capture/addresses';
import { allElements } from '../settle/trees';

/** The address that a `<use>` draws from, when that is another file. */
export function externalSymbolOf(element: Element): URL | undefined {
  if (element.localName !== 'use') return undefined;
  const written = (element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '#').trim();
  const url = written.startsWith('#') ? null : URL.parse(written, element.baseURI);
  return url && withoutFragment(url.href) !== withoutFragment(element.ownerDocument.URL) ? url : undefined;
}

export function spriteAddresses(): string[] {
  return [
    ...new Set(
      allElements()
        .flatMap((element) => externalSymbolOf(element) ?? [])
        .map(({ href }) => withoutFragment(href)),
    ),
  ];
}

const parsed = new Map<string, Document>();

/** The element that a fragment names in a sprite file, then the gradients, masks and symbols that it refers to. */
export function partsOfSymbol(spriteText: string, fragment: string): Element[] {
  const sprite = parsed.get(spriteText) ?? new DOMParser().parseFromString(spriteText, 'image/svg+xml');
  parsed.set(spriteText, sprite);
  const symbol = fragment ? sprite.getElementById(fragment) : sprite.querySelector('svg');
  const parts = symbol ? [symbol] : [];
  for (const part of parts) {
    for (const [, id] of part.outerHTML.matchAll(/(?:url\(['"]?|href=")#([^'")]+)/g)) {
      const needed = sprite.getElementById(id!);
      if (needed && !parts.some((known) => known.contains(needed))) parts.push(needed);
    }
  }
  return parts;
}
