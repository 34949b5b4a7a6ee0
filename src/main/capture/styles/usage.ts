/** Turns CSS escapes into the characters that they stand for. */
export function unescapeCss(text: string): string {
  return text.replace(/\\(?:([\da-f]{1,6})\s?|([^]))/gi, (_escape, hex?: string, character?: string) =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : character!,
  );
}

/** False only for a selector that needs a class or an id which the page does not have. */
export function mayMatch(selector: string, names: ReadonlySet<string>): boolean {
  const required = selector.replace(/(?<!\\)\(.*\)|(?<!\\)\[.*?\]/gs, '');
  const needed = required.match(/[.#](?:[\w\u0080-\uffff-]|\\[\da-f]{1,6}\s?|\\.)+/gi) ?? [];
  return needed.every((name) => names.has(unescapeCss(name).toLowerCase()));
}

/** Latin, Latin Extended, Greek and Cyrillic, in which other content may come. */
const COMMON_LETTERS = 'aāαя';
const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };

/** Whether a font's `unicode-range` is worth having: large families come in over a hundred slices. */
export function isUsefulRange(unicodeRange: string, characters: string): boolean {
  const points = [...(characters + COMMON_LETTERS)].map((character) => character.codePointAt(0)!);
  return [...unicodeRange.matchAll(/u\+([\da-f?]+)(?:-([\da-f]+))?/gi)].some(([, from, to]) => {
    const first = parseInt(from!.replaceAll('?', '0'), 16);
    const last = parseInt(to ?? from!.replaceAll('?', 'f'), 16);
    const holdsIcons = first <= PRIVATE_USE.last && last >= PRIVATE_USE.first;
    return holdsIcons || points.some((point) => point >= first && point <= last);
  });
}
