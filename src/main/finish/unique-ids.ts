import { attributeOf, markupOf, rewriteMarkup } from '../export/markup';

export interface UniqueIds {
  html: string;
  /** Makes a selector that names a repeated id name its copies too, at the same specificity. */
  widen(selector: string): string;
}

/** A section or card that was copied brings its id along. The first keeps it, so that links to it still land. */
export function makeIdsUnique(draft: string): UniqueIds {
  const taken = new Set(markupOf(draft).map((tag) => attributeOf(tag.slice(0, tag.indexOf('>') + 1), 'id')));
  const copies = new Map<string, string[]>();
  const html = rewriteMarkup(draft, {
    tag: (tag) => {
      const id = attributeOf(tag, 'id');
      if (!id) return tag;
      const suffixes = copies.get(id);
      if (!suffixes) {
        copies.set(id, ['']);
        return tag;
      }
      let count = suffixes.length + 1;
      while (taken.has(`${id}-${count}`)) count++;
      taken.add(`${id}-${count}`);
      suffixes.push(`-${count}`);
      return tag.replace(` id="${id}"`, () => ` id="${id}-${count}"`);
    },
  });
  const widen = (selector: string): string =>
    selector.replace(/\[[^\]]*\]|#([\w-]+)(?![\w\\-])/g, (whole, id: string | undefined) => {
      const suffixes = copies.get(id ?? '') ?? [];
      return suffixes.length > 1 ? `:is(${suffixes.map((suffix) => whole + suffix).join(',')})` : whole;
    });
  return { html, widen };
}
