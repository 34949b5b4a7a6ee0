const BLOCK_LEVEL = /^(block|flow-root|flex|grid|list-item|table)/;

const LONG_TEXT = 40;

/** The elements beside which white space takes no room at the present width. */
export function findBlocks(): Set<Element> {
  return new Set(
    [...document.body.querySelectorAll('*:not(svg *)')].filter((element) => {
      const outer = getComputedStyle(element.parentElement!);
      return outer.whiteSpaceCollapse === 'collapse' && BLOCK_LEVEL.test(getComputedStyle(element).display);
    }),
  );
}

/** A formatter may break a line only where there is white space already, so this puts some wherever it is harmless. */
export function addLineBreaks(blocks: Element[]): void {
  const isSpace = (node: Node | null): boolean => node instanceof Text && !node.data.trim();
  // Styles are all read before the first change, which would have them worked out again.
  const loose = new Set(blocks.filter(hasLooseEnds));
  for (const block of [...blocks, ...document.head.children]) {
    if (!isSpace(block.previousSibling)) block.before('\n');
    if (!isSpace(block.nextSibling)) block.after('\n');
    if (!loose.has(block)) continue;
    if (!isSpace(block.firstChild)) block.prepend('\n');
    if (!isSpace(block.lastChild)) block.append('\n');
  }
  document.head.before('\n');
  document.body.before('\n');
  document.body.after('\n');
}

/** A block too long for one line of source, at whose ends white space takes no room either. */
function hasLooseEnds(block: Element): boolean {
  if (block.matches('textarea,svg') || !(block.childElementCount || block.textContent.length > LONG_TEXT)) return false;
  const isBare = (pseudo: string): boolean => getComputedStyle(block, pseudo).content === 'none';
  return getComputedStyle(block).whiteSpaceCollapse === 'collapse' && isBare('::before') && isBare('::after');
}
