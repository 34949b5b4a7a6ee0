/** A place in CSS's painting order. Compared number by number; a prefix is painted first. */
export type Depth = readonly number[];

export interface Layer {
  /** Of the element's own background. */
  depth: Depth;
  /** Of the nearest stacking context, in which positioned descendants are sorted. */
  context: Depth;
  /** Of the nearest positioned box, with which the other descendants are painted. */
  group: Depth;
  /** In the document. */
  order: number;
  /** Its children obey `z-index` without being positioned. */
  arrangesChildren: boolean;
}

export const ROOT_LAYER: Layer = { depth: [], context: [], group: [], order: 0, arrangesChildren: false };

const PHASES = { backgrounds: 0, text: 1, positioned: 2 };

export function layerOf(css: CSSStyleDeclaration, outer: Layer, order: number): Layer {
  const { position, zIndex } = css;
  const hasIndex = zIndex !== 'auto' && (position !== 'static' || outer.arrangesChildren);
  const stacks =
    hasIndex ||
    position === 'fixed' ||
    position === 'sticky' ||
    css.opacity !== '1' ||
    css.transform !== 'none' ||
    css.filter !== 'none' ||
    css.isolation === 'isolate';
  const arrangesChildren = /flex|grid/.test(css.display);
  if (!stacks && position === 'static') {
    return { ...outer, depth: [...outer.group, 0, PHASES.backgrounds, order], order, arrangesChildren };
  }
  const depth = [...outer.context, hasIndex ? Number(zIndex) : 0, PHASES.positioned, order];
  return { depth, context: stacks ? depth : outer.context, group: depth, order, arrangesChildren };
}

export const textDepth = ({ group, order }: Layer): Depth => [...group, 0, PHASES.text, order];

export function compareDepths(a: Depth, b: Depth): number {
  for (let at = 0; at < a.length && at < b.length; at++) if (a[at] !== b[at]) return a[at]! - b[at]!;
  return a.length - b.length;
}
