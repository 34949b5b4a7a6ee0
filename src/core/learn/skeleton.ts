import { z } from 'zod';
import type { Box } from '../page/box';
import type { ElementNode, Graphic, Hint, LinkKind, Page, PageNode, Style } from '../page/page';

const VISIBILITIES = ['hidden', 'shown', 'closed'] as const;

const number = z.number();
const four = z.tuple([number, number, number, number]).readonly();
const [text, flag] = [z.string(), z.boolean()];

const styleSchema = z.looseObject({
  ...{ display: text, position: text, float: text, flexDirection: text, color: four },
  ...{ backgroundColor: four, backgroundImage: text, backgroundSize: text },
  ...{ fontFamily: text, fontSize: number, fontWeight: number, italic: flag, underline: flag, struck: flag },
  ...{ lineHeight: number, letterSpacing: number, textTransform: text, textAlign: text, whiteSpace: text },
  ...{ margin: four, padding: four, borderWidth: four, borderColor: four, borderRadius: text, boxShadow: text },
}) as z.ZodType<Style>;

const graphicSchema = z.looseObject({
  url: z.string(),
  source: z.enum(['image', 'svg', 'glyph', 'background']),
  ...{
    width: number,
    height: number,
    monochrome: z.boolean(),
    cutOut: z.boolean(),
    flat: z.boolean().optional(),
    color: four,
  },
}) as z.ZodType<Graphic>;

const marksSchema = z.object({
  hints: z.array(z.string() as z.ZodType<Hint>).optional(),
  link: (z.string() as z.ZodType<LinkKind>).optional(),
  graphic: graphicSchema.optional(),
});

/** How many nodes back the parent is, the index of the visibility, and the box. */
const placeSchema = [z.int().positive(), z.int().min(0).max(2), four] as const;
/** Then the text's shape, or the tag, the style, the signature and what else is known. */
const textSchema = z.tuple([...placeSchema, z.string()]);
const elementSchema = z.tuple([...placeSchema, z.string(), z.int().nonnegative(), number, marksSchema]);

export const skeletonSchema = z
  .object({
    version: z.literal(1),
    ...{ width: number.positive(), height: number.nonnegative(), viewportHeight: number.positive() },
    direction: z.enum(['ltr', 'rtl']),
    body: z.int(),
    styles: z.array(styleSchema),
    nodes: z.array(z.union([elementSchema, textSchema])),
  })
  .refine(
    ({ nodes, styles, body }) =>
      nodes[body]?.length === 7 &&
      nodes.every((node, id) => (id === 0 ? node[0] === 1 : nodes[id - node[0]]?.length === 7)) &&
      nodes.every((node) => node.length === 4 || node[4] < styles.length),
    'its nodes do not form a page',
  );

/**
 * A page's measurements without its words, attributes or pictures. Regions and features are worked out from it anew,
 * so an example outlives its page and any change to the segmenter. Nodes keep their ids.
 */
export type Skeleton = z.infer<typeof skeletonSchema>;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Keeps spaces, punctuation and symbols, and of a letter or a digit only what kind it is. */
export function shapeOf(text: string): string {
  return text.replace(/[\p{L}\p{N}]/gu, (character) => {
    if (/\p{N}/u.test(character)) return '0';
    if (/\p{Lu}/u.test(character)) return 'A';
    return UNSPACED.test(character) ? '一' : 'a';
  });
}

export function toSkeleton({ nodes, styles, width, height, viewportHeight, direction, body }: Page): Skeleton {
  // A serial number still tells whether two pictures are the same.
  const serials = new Map<string, string>();
  const serialOf = (url: string): string => serials.get(url) ?? serials.set(url, `#${serials.size}`).get(url)!;

  function pack(node: PageNode): Skeleton['nodes'][number] {
    const box = [node.box.x, node.box.y, node.box.width, node.box.height] as const;
    const place = [node.id - node.parent, VISIBILITIES.indexOf(node.visibility), box] as const;
    if (node.kind === 'text') return [...place, shapeOf(node.text)];
    const { hints, link, graphic } = node;
    const marks = {
      ...(hints && { hints }),
      ...(link && { link }),
      ...(graphic && { graphic: { ...graphic, url: serialOf(graphic.url) } }),
    };
    return [...place, node.tag, node.style, node.signature, marks];
  }

  return {
    ...{ version: 1, width, height, viewportHeight, direction, body },
    styles: styles.map((style) => ({
      ...style,
      backgroundImage: style.backgroundImage.replace(/url\("(?:[^"\\]|\\.)*"\)/g, (url) => `url("${serialOf(url)}")`),
    })),
    nodes: nodes.map(pack),
  };
}

export function fromSkeleton({ nodes: packed, version: _, ...rest }: Skeleton): Page {
  const nodes = packed.map((entry, id): PageNode => {
    const [x, y, width, height] = entry[2];
    const box: Box = { x, y, width, height };
    const [parent, visibility] = [id - entry[0], VISIBILITIES[entry[1]]!];
    if (entry.length === 4) return { kind: 'text', id, parent, text: entry[3], box, visibility };
    const [, , , tag, style, signature, marks] = entry;
    return {
      kind: 'element',
      id,
      parent,
      children: [],
      end: id,
      tag,
      attributes: {},
      box,
      style,
      visibility,
      signature,
      ...marks,
    };
  });
  for (const node of nodes.slice(1)) (nodes[node.parent] as ElementNode).children.push(node.id);
  for (const node of nodes.slice(1).reverse()) {
    const parent = nodes[node.parent] as ElementNode;
    parent.end = Math.max(parent.end, node.kind === 'element' ? node.end : node.id);
  }
  return { ...rest, nodes };
}
