import type { Box } from '../page/box';
import type { ElementNode, Page, TextNode } from '../page/page';
import { type Axis, lengthOf, type Profile } from './cuts';

/** Something that a cut should go round, with what cutting it costs, in words severed. */
export interface Ink extends Box {
  costX: number;
  costY: number;
}

const GLYPH_EM = 1.15;
const PICTURE_COST = 3;
const PARAGRAPH_COST = 0.5; // A cut between two lines severs no word, but a gap between paragraphs is better.
const MIN_PICTURE_PX = 8; // Thinner ones are spacers and rules.
const WHOLE_TAGS = new Set(['img', 'svg', 'video', 'canvas', 'iframe', 'object', 'embed', 'input', 'select', 'button']);

export function inkOf(page: Page): Ink[] {
  return page.nodes.flatMap((node) => {
    if (node.visibility !== 'shown') return [];
    if (node.kind === 'text') return linesOf(page, node);
    const isWhole = node.graphic || WHOLE_TAGS.has(node.tag);
    if (!isWhole || Math.min(node.box.width, node.box.height) < MIN_PICTURE_PX) return [];
    // A background with no words on it may be a picture, or only a texture, as one from edge to edge is.
    const isBackground = node.graphic?.source === 'background';
    if (isBackground && node.box.width >= page.width) return [];
    const cost = isBackground ? PICTURE_COST / 3 : PICTURE_COST;
    return inkAt(node.box, cost, cost);
  });
}

const inkAt = ({ x, y, width, height }: Box, costX: number, costY: number): Ink => ({
  x,
  y,
  width,
  height,
  costX,
  costY,
});

/** A text node is measured as one box, so its lines are worked out from its type. */
function linesOf(page: Page, { box, text, parent }: TextNode): Ink[] {
  const { fontSize, lineHeight } = page.styles[(page.nodes[parent] as ElementNode).style]!;
  const glyphHeight = GLYPH_EM * fontSize;
  const count = Math.max(1, 1 + Math.round((box.height - glyphHeight) / Math.max(lineHeight, fontSize, 1)));
  const words = text.trim().split(/\s+/).length;
  if (count === 1) return [inkAt(box, 1, words)];
  const pitch = (box.height - glyphHeight) / (count - 1);
  const lines = Array.from({ length: count }, (_, line) => {
    const y = Math.round(box.y + line * pitch);
    return inkAt({ ...box, y, height: Math.round(glyphHeight) }, 1, Math.max(1, words / count));
  });
  return [...lines, inkAt(box, 0, PARAGRAPH_COST)];
}

/** Costs are added up as whole numbers of this part of a word, which is exact and allocates less. */
const PARTS = 16;

/** By a line's offset in the box, what it would sever. All the ink must overlap the box. */
export function severanceProfile(inks: readonly Ink[], box: Box, axis: Axis): Profile {
  const length = lengthOf(box, axis);
  const start = box[axis];
  const costs = new Array<number>(length + 1).fill(0);
  for (const ink of inks) {
    const from = (axis === 'x' ? ink.x : ink.y) - start;
    const cost = (PARTS * (axis === 'x' ? ink.costX : ink.costY)) | 0;
    costs[Math.max(0, Math.min(length, from + 1))]! += cost;
    costs[Math.min(length, from + lengthOf(ink, axis))]! -= cost;
  }
  for (let offset = 0, total = 0; offset <= length; offset++) costs[offset] = total += costs[offset]!;
  return (offset) => costs[Math.max(0, Math.min(length, offset))]! / PARTS;
}
