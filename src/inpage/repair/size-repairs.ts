import { bottom, overlapX, overlapY, right } from '../../core/page/box';
import type { Fault } from '../check/fault';
import { type Block, chainOf, isInline, isOutOfFlow, scrolls, type Survey, treeOf } from '../check/survey';
import type { Patch } from './patches';
import { patchAll, px, type Repair } from './repair';

const GUTTER_PX = 20;

/** The boxes around a fault, and around what it collides with. */
export const around = ({ block, other }: Fault): Block[] =>
  [...new Set([...chainOf(block), ...(other ? chainOf(other) : [])])].filter((outer) => !isInline(outer));

/** The boxes that have a part in a fault: for one that sticks out, also those inside it. */
export const involved = (fault: Fault): Block[] =>
  fault.run
    ? around(fault)
    : [
        ...around(fault),
        ...treeOf(fault.block)
          .slice(1)
          .filter((inner) => !inner.scroller),
      ];

const isSet = ({ element }: Block, property: string): boolean =>
  !/^(auto|none)$/.test(String(element.computedStyleMap().get(property)));

const sticksOut = ({ box, parent }: Block, { width }: Survey): boolean =>
  box.x < -1 || right(box) > width + 1 || (!!parent && !isInline(parent) && box.width > parent.box.width + 1);

export const growBox: Repair = {
  label: 'Let the box grow',
  kinds: ['clipped', 'overlapping', 'covered', 'unreadable', 'squeezed'],
  propose: (fault) =>
    around(fault).flatMap((block): Patch[] => {
      const { element, css, box } = block;
      if (scrolls(block) || element instanceof HTMLImageElement) return [];
      const patches: Patch[] = [];
      const isTooLow =
        element.scrollHeight > element.clientHeight + 2 || (fault.run && bottom(fault.run.box) > bottom(box));
      if (
        isTooLow &&
        (isSet(block, 'height') ||
          isSet(block, 'max-height') ||
          css.webkitLineClamp !== 'none' ||
          css.aspectRatio !== 'auto')
      ) {
        const least = !isSet(block, 'height') ? css.minHeight : box.height === innerHeight ? '100vh' : css.height;
        const declarations = {
          height: 'auto',
          'min-height': least,
          'max-height': 'none',
          'aspect-ratio': 'auto',
          '-webkit-line-clamp': 'none',
        };
        patches.push({
          element,
          declarations: { ...declarations, ...(css.display === 'block' && { display: 'flow-root' }) },
        });
      }
      const isTooNarrow = fault.kind === 'squeezed' || element.scrollWidth > element.clientWidth + 2;
      if (isTooNarrow && box.width < 240 && String(element.computedStyleMap().get('width')).endsWith('px')) {
        patches.push({ element, declarations: { width: 'fit-content', 'min-width': css.width, 'max-width': '100%' } });
      }
      return patches;
    }),
};

export const trimGutters: Repair = {
  label: 'Narrowed the gutters',
  isGentle: true,
  kinds: ['squeezed'],
  propose: ({ block, tolerable }, _survey, { device }) =>
    device === 'phone' && tolerable
      ? chainOf(block)
          .filter((outer) => !isInline(outer) && !outer.element.matches('ul,ol,table *'))
          .flatMap((outer): Patch[] => {
            const { element, css, box, parent } = outer;
            const [start, end] = [parseFloat(css.paddingLeft), parseFloat(css.paddingRight)];
            const room = parent!.box.width - parseFloat(parent!.css.paddingLeft) - parseFloat(parent!.css.paddingRight);
            // A grid's row reaches back into its container's padding.
            const least = Math.max(GUTTER_PX, ...outer.children.map((child) => -parseFloat(child.css.marginLeft)));
            const declarations = {
              // Uneven padding makes room for an icon or a rule.
              ...(start === end && start > least && { 'padding-inline': px(least) }),
              ...(room - box.width > 2 * GUTTER_PX && {
                width: `calc(100% - ${px(room > innerWidth - GUTTER_PX ? 2 * GUTTER_PX : 0)})`,
                'max-width': 'none',
                'margin-inline': 'auto',
                'box-sizing': 'border-box',
              }),
            };
            return Object.keys(declarations).length ? [{ element, declarations }] : [];
          })
      : [],
};

export const wrapRow: Repair = {
  label: 'Let the row wrap',
  kinds: ['spilling', 'clipped', 'outside-margins', 'overlapping'],
  propose: (fault) =>
    patchAll(
      involved(fault).filter(
        ({ css, element, children }) =>
          css.display.endsWith('flex') &&
          css.flexDirection.startsWith('row') &&
          css.flexWrap === 'nowrap' &&
          children.length > 1 &&
          element.scrollWidth > element.clientWidth + 1,
      ),
      { 'flex-wrap': 'wrap' },
    ),
};

export const scrollWideBlock: Repair = {
  label: 'Let the table or code scroll',
  kinds: ['spilling', 'clipped', 'outside-margins'],
  propose: (fault, survey) => {
    const wide = involved(fault).filter(
      (block) =>
        block.element.matches('pre,table:has(th),table:not(:has(table,div,h1,h2))') &&
        !scrolls(block) &&
        (sticksOut(block, survey) || block.element.scrollWidth > block.element.clientWidth + 1),
    );
    const holders = wide.flatMap((block) => chainOf(block).slice(1)).filter((block) => sticksOut(block, survey));
    return [
      ...patchAll(wide, { display: 'block', 'overflow-x': 'auto', 'max-width': '100%', 'box-sizing': 'border-box' }),
      ...patchAll(holders, { 'min-width': '0', 'max-width': '100%' }),
    ];
  },
};

function capped(blocks: Block[], survey: Survey): Patch[] {
  // What makes its parent too wide would stick out in its turn.
  const isTooWide = (block: Block): boolean =>
    sticksOut(block, survey) ||
    (String(block.element.computedStyleMap().get('width')) === 'max-content' &&
      chainOf(block).some((outer) => sticksOut(outer, survey)));
  return blocks
    .filter((block) => isTooWide(block) && (!isInline(block) || block.element.matches('img,video,iframe,svg')))
    .map(({ element, css, parent }) => {
      const isGutter = (margin: string): boolean =>
        parseFloat(margin) < 0 && !!parent && parent.box.x < -parseFloat(margin);
      const hasWideMargins = parseFloat(css.marginLeft) + parseFloat(css.marginRight) > survey.width / 4;
      const losesMargins = isGutter(css.marginLeft) || isGutter(css.marginRight) || hasWideMargins;
      return {
        element,
        declarations: {
          'max-width': '100%',
          'min-width': '0',
          'box-sizing': 'border-box',
          ...(losesMargins && { 'margin-inline': '0' }),
          ...(element.matches('img,video') && { height: 'auto' }),
        },
      };
    });
}

/** A fixed-width page often sets its width on the body. */
function cappedPage(fault: Fault, survey: Survey): Patch[] {
  const roots = [document.documentElement, document.body].flatMap((root) => survey.blocks.get(root) ?? []);
  return capped([...roots, ...involved(fault)], survey);
}

export const capWidth: Repair = {
  label: 'Kept the box within the page',
  kinds: ['spilling', 'clipped', 'outside-margins'],
  propose: cappedPage,
};

/** The children of a box that stand side by side. */
function columnsOf({ children }: Block): Block[] {
  const boxes = children.filter((child) => !isInline(child) && !isOutOfFlow(child) && child.box.height);
  return boxes.filter((a) => boxes.some((b) => a !== b && overlapY(a.box, b.box) > 4 && overlapX(a.box, b.box) < 4));
}

function stacked(row: Block): Patch[] {
  const { element, css } = row;
  const columns = columnsOf(row);
  const wide = {
    float: 'none',
    'max-width': '100%',
    'min-width': '0',
    'margin-inline': '0',
    'box-sizing': 'border-box',
  };
  const gap = px(Math.max(12, parseFloat(css.rowGap) || 0));
  const pictures = columns.filter((column) => !column.element.textContent.trim());
  const texts = columns.filter((column) => !pictures.includes(column));
  if (css.display.endsWith('grid')) {
    const declarations = { 'grid-template': 'none / minmax(0, 1fr)', 'grid-auto-flow': 'row', 'row-gap': gap };
    return [{ element, declarations }, ...patchAll(row.children, { 'grid-area': 'auto' }), ...patchAll(texts, wide)];
  }
  const declarations = css.display.endsWith('flex') ? { 'flex-wrap': 'wrap', 'row-gap': gap } : undefined;
  return [
    ...(declarations ? [{ element, declarations }] : []),
    ...patchAll(pictures, { float: 'none' }),
    ...texts.flatMap((column) =>
      patchAll([column], {
        ...wide,
        width: '100%',
        flex: '1 1 100%',
        ...(/table|inline-block/.test(column.css.display) && { display: 'block' }),
      }),
    ),
  ];
}

export const stackColumns: Repair = {
  label: 'Stacked the columns',
  kinds: ['squeezed', 'spilling', 'clipped', 'overlapping', 'outside-margins'],
  propose: (fault, survey, { device }) => {
    const isRow = (block: Block): boolean =>
      columnsOf(block).length > 1 && !block.element.matches('tr:is(table:has(th) *)');
    if (fault.run) {
      const rows = [...chainOf(fault.block), survey.blocks.get(document.body)!].filter(isRow);
      // On a phone the outermost columns are the ones to give way; on a desktop only a small row may.
      const row = device === 'phone' ? rows.at(-1) : rows.find(({ box }) => box.width < survey.width / 3);
      return row && (device === 'phone' || fault.kind === 'squeezed') ? stacked(row) : [];
    }
    if (device !== 'phone') return [];
    const rows = involved(fault).filter((block) => isRow(block) && columnsOf(block).some(({ box }) => box.width > 140));
    return rows.length ? [...cappedPage(fault, survey), ...rows.flatMap(stacked)] : [];
  },
};

export const clipOverhang: Repair = {
  label: 'Trimmed artwork at the edge of the page',
  kinds: ['spilling'],
  propose: ({ block, run }, { blocks }) => {
    if (run) return [];
    const holder = chainOf(block)
      .slice(1)
      .findLast(({ box }) => right(box) <= innerWidth && box.width >= innerWidth - 1);
    // The body's overflow would pass to the window, unless the root has one of its own.
    const holders = holder ? [holder] : [blocks.get(document.documentElement)!, blocks.get(document.body)!];
    return [
      ...patchAll(holders, { 'overflow-x': 'clip' }),
      ...patchAll(
        holders.slice(-1).filter(({ css }) => css.position === 'static' && isOutOfFlow(block)),
        { position: 'relative' },
      ),
    ];
  },
};

export const growPicture: Repair = {
  label: 'Let the picture grow behind its words',
  kinds: ['clipped'],
  propose: ({ block, other, run }) =>
    other && !run
      ? [
          ...patchAll([block], { 'min-height': px(other.box.height + 2 * GUTTER_PX), 'object-fit': 'cover' }),
          ...patchAll([block.parent!], { height: 'auto', 'max-height': 'none', 'aspect-ratio': 'auto' }),
        ]
      : [],
};
