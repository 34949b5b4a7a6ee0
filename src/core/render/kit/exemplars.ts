import { colorGap } from '../../brand/contrast';
import { commonest, maxBy } from '../../collections';
import { backdropOf } from '../../page/backdrop';
import { elementsIn, lineageOf, nodeAt, paints, styleAt, textsIn } from '../../page/nodes';
import type { ElementNode, Page, Rgba, Style } from '../../page/page';
import { leavesOf, pathOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { typeOf } from './declarations';

export const SAME_BACKDROP = 40; // A difference in any colour channel.
const MOST_EXEMPLARS = 300; // A design has shown its type by then, and a long page should not cost its square.

/** A text of the layout, as an example of how such a text is set. */
export interface Exemplar {
  leaf: Region;
  style: Style;
  /** The style's type as CSS, made once: every section compares every exemplar by it. */
  type: string;
  backdrop: Rgba;
  section: Region;
}

/** The element that draws a button. */
export function buttonBoxOf(page: Page, leaf: Region): ElementNode {
  const lineage = lineageOf(page, leaf.core);
  return lineage.slice(0, 4).find(({ id }) => paints(styleAt(page, id))) ?? lineage[0]!;
}

/** Every text leaf, and the subheadings in prose. */
export function exemplarsOf(layout: RegionTree): Exemplar[] {
  const { page } = layout;
  const subheadingsOf = (prose: Region): Region[] =>
    elementsIn(page, prose.nodes)
      .flatMap(({ tag, id }) => (/^h[2-6]$/.test(tag) && textsIn(page, [id])[0]) || [])
      .map(({ id }) => ({ ...prose, role: 'heading', core: id, wordCount: 3 }));
  return leavesOf(layout, 0)
    .filter((leaf) => leaf.wordCount && nodeAt(page, leaf.core).kind === 'text')
    .flatMap((whole) => {
      const section = pathOf(layout, whole.id).at(-1)!;
      const backdrop = backdropOf(page, whole.role === 'button' ? buttonBoxOf(page, whole).parent : whole.core);
      return [whole, ...(whole.role === 'prose' ? subheadingsOf(whole) : [])].map((leaf) => {
        const style = styleAt(page, leaf.core);
        return { leaf, section, backdrop, style, type: typeOf(style) };
      });
    });
}

/** Chooses among exemplars for one place: those on its backdrop first, then those of its section and its zone. */
export class Picker {
  private readonly exemplars: Exemplar[];

  constructor(
    all: Exemplar[],
    readonly backdrop: Rgba,
    readonly section: Region | undefined,
  ) {
    this.exemplars = all.filter((exemplar, at) => at < MOST_EXEMPLARS || exemplar.section === section);
  }

  fits({ backdrop }: Pick<Exemplar, 'backdrop'>): boolean {
    return colorGap(backdrop, this.backdrop) <= SAME_BACKDROP;
  }

  /** The nearest example of the type that is most used among those that suit. */
  pick(suits: (exemplar: Exemplar) => boolean, weigh: (exemplar: Exemplar) => number = () => 1): Exemplar | undefined {
    const suited = this.exemplars.filter(suits);
    const usual = commonest(
      suited,
      ({ type }) => type,
      (exemplar) => this.nearness(exemplar) * weigh(exemplar),
    );
    return maxBy(
      suited.filter(({ type }) => type === usual),
      (exemplar) => this.nearness(exemplar),
    );
  }

  private nearness(exemplar: Exemplar): number {
    const { section } = this;
    return (
      (this.fits(exemplar) ? 100 : 1) *
      (exemplar.section === section ? 6 : 1) *
      (exemplar.section.zone === (section?.zone ?? 'main') ? 6 : 1) *
      (exemplar.section.role === 'hero' && section?.role !== 'hero' ? 0.1 : 1)
    );
  }
}
