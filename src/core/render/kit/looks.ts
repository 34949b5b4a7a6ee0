import { blend, colorGap, contrast, cssColor } from '../../brand/contrast';
import { accentsOf } from '../../brand/palette';
import { commonest, maxBy } from '../../collections';
import { inkOf, titleOf } from '../../match/subject';
import { backdropOf, lightnessOf } from '../../page/backdrop';
import { elementsIn, lineageOf, paints, styleAt, textsIn } from '../../page/nodes';
import type { ElementNode, NodeId, Rgba, Style, TextNode } from '../../page/page';
import { leavesOf, partsOf, pathOf, regionAt } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { isCentred } from '../room';
import { KIT_CSS } from './css';

/** Class names that set things as the layout sets them, on one backdrop. */
export interface Look {
  backdrop: Rgba;
  /** The colour of icons, if the layout has one that stands out here. */
  accent: Rgba | undefined;
  title: string;
  heading: string;
  text: string;
  small: string;
  /** An entry of a plain list. */
  line: string;
  label: string;
  link: string;
  button: string;
  field: string;
}

interface Exemplar {
  leaf: Region;
  style: Style;
  /** The style's type as CSS, made once: every section compares every exemplar by it. */
  type: string;
  backdrop: Rgba;
  section: Region;
}

const SAME_BACKDROP = 40;
const FAINT = 0.33; // A difference in lightness that will do for a caption, and not for a text.
const MOST_EXEMPLARS = 300; // A design has shown its type by then, and a long page should not cost its square.
const pixels = (sides: readonly number[]): string => sides.map((side) => `${side}px`).join(' ');

function typeOf(style: Style): string {
  // Display type shrinks with the screen, since the layout's own breakpoints do not know it.
  const size =
    style.fontSize > 30
      ? `min(${style.fontSize}px,${(24 + (style.fontSize - 24) / 4).toFixed(0)}px + 2vw + ${(style.fontSize / 20).toFixed(1)}vw)`
      : `${style.fontSize}px`;
  return [
    `font-family:${style.fontFamily}`,
    `font-size:${size}`,
    `font-weight:${style.fontWeight}`,
    `font-style:${style.italic ? 'italic' : 'normal'}`,
    `line-height:${Math.min(1.8, Math.max(1.15, style.lineHeight / style.fontSize)).toFixed(2)}`,
    `letter-spacing:${style.letterSpacing}px`,
    `text-transform:${style.textTransform}`,
    `color:${cssColor(style.color)}`,
  ].join(';');
}

export function boxOf(style: Style): string {
  const image = style.backgroundImage.includes('url(') ? 'none' : style.backgroundImage;
  return `background:${image} ${cssColor(style.backgroundColor)};border:solid ${cssColor(style.borderColor)};border-width:${pixels(style.borderWidth)};border-radius:${style.borderRadius};box-shadow:${style.boxShadow}`;
}

/** The layout's type, buttons, fields and measure, gathered from what it shows, as the classes of one stylesheet. */
export class Looks {
  /** The width of the layout's content. */
  readonly measure: number;
  /** Whether most of its sections have their title in the middle. */
  readonly centresTitles: boolean;
  private readonly exemplars: Exemplar[];
  private readonly titles: Region[];
  private readonly labels: TextNode[];
  private readonly accents: Rgba[];
  private readonly classes = new Map<string, string>();
  private readonly looks = new Map<string, Look>();

  constructor(readonly layout: RegionTree) {
    const { page } = layout;
    this.accents = accentsOf(page);
    this.labels = elementsIn(page, [page.body]).flatMap(
      ({ tag, id }) => (tag === 'label' && textsIn(page, [id])[0]) || [],
    );
    this.exemplars = leavesOf(layout, 0)
      .filter((leaf) => leaf.wordCount && page.nodes[leaf.core]!.kind === 'text')
      .flatMap((leaf) => {
        const section = pathOf(layout, leaf.id).at(-1)!;
        const backdrop = backdropOf(page, leaf.role === 'button' ? this.buttonBoxOf(leaf).parent : leaf.core);
        const subheadings =
          leaf.role === 'prose'
            ? elementsIn(page, leaf.nodes)
                .filter(({ tag }) => /^h[2-6]$/.test(tag))
                .flatMap(({ id }) => textsIn(page, [id])[0] ?? [])
            : [];
        return [
          leaf,
          ...subheadings.map(({ id }): Region => ({ ...leaf, role: 'heading', core: id, wordCount: 3 })),
        ].map((each) => {
          const style = styleAt(page, each.core);
          return { leaf: each, section, backdrop, style, type: typeOf(style) };
        });
      });
    const titles = layout.sections
      .flatMap((id) => titleOf(layout, partsOf(layout, id), false) ?? [])
      .filter(({ zone }) => zone === 'main');
    this.titles = titles;
    this.centresTitles = 2 * titles.filter((title) => isCentred(layout, title)).length > titles.length;
    const widths = layout.sections
      .map((id) => regionAt(layout, id))
      .filter(({ zone }) => zone === 'main')
      .map((section) => inkOf(layout, section).width);
    this.measure = Math.min(
      page.width - 128,
      Math.max(Math.min(640, page.width), ...widths.filter((width) => width < page.width - 32)),
    );
  }

  /** A class for some declarations, in which `&` stands for the class. */
  classOf(rule: string): string {
    if (!this.classes.has(rule)) this.classes.set(rule, `bs-${this.classes.size + 1}`);
    return this.classes.get(rule)!;
  }

  /** `&` outranks the layout's own selectors, ids included. */
  get css(): string {
    const outranking = (name: string): string => `.${name}:not(#_#_#_)`;
    const made = [...this.classes].map(([rule, name]) =>
      (rule.includes('&') ? rule : `&{${rule}}`).replaceAll('&', outranking(name)),
    );
    return [KIT_CSS.replace(/(?<=^|\)\{)\.(bs-[\w-]+)/gm, (_, name: string) => outranking(name)), ...made].join('\n');
  }

  private buttonBoxOf(leaf: Region): ElementNode {
    const lineage = lineageOf(this.layout.page, leaf.core);
    return lineage.slice(0, 4).find(({ id }) => paints(styleAt(this.layout.page, id))) ?? lineage[0]!;
  }

  /** How things are set inside an element of the layout. */
  at(id: NodeId, section: Region | undefined): Look {
    const backdrop = backdropOf(this.layout.page, id);
    const key = `${String(backdrop)} ${section?.id}`;
    if (!this.looks.has(key)) this.looks.set(key, this.gather(backdrop, section));
    return this.looks.get(key)!;
  }

  private gather(backdrop: Rgba, section: Region | undefined): Look {
    const { page } = this.layout;
    const exemplars = this.exemplars.filter((exemplar, at) => at < MOST_EXEMPLARS || exemplar.section === section);
    const fits = (exemplar: Exemplar): boolean => colorGap(exemplar.backdrop, backdrop) <= SAME_BACKDROP;
    const nearness = (exemplar: Exemplar): number =>
      (fits(exemplar) ? 100 : 1) *
      (exemplar.section === section ? 6 : 1) *
      (exemplar.section.zone === (section?.zone ?? 'main') ? 6 : 1) *
      (exemplar.section.role === 'hero' && section?.role !== 'hero' ? 0.1 : 1);
    const pick = (
      suits: (exemplar: Exemplar) => boolean,
      weigh: (exemplar: Exemplar) => number = () => 1,
    ): Exemplar | undefined => {
      const suited = exemplars.filter(suits);
      const style = commonest(
        suited,
        (exemplar) => exemplar.type,
        (exemplar) => nearness(exemplar) * weigh(exemplar),
      );
      return maxBy(
        suited.filter((exemplar) => exemplar.type === style),
        nearness,
      );
    };
    const plain = ({ leaf, style }: Exemplar): boolean =>
      /^(text|prose|quote)$/.test(leaf.role) && style.fontSize <= 26 && style.textTransform !== 'uppercase';
    const body =
      pick(
        plain,
        ({ leaf, style }) =>
          Math.sqrt(leaf.wordCount) /
          (style.italic || style.textTransform !== 'none' || style.fontWeight >= 600 ? 20 : 1),
      ) ??
      pick(({ leaf, style }) => leaf.role !== 'button' && style.textTransform !== 'uppercase' && style.fontSize <= 20);
    const base = body?.style ?? styleAt(page, page.body);
    const standsOut = ({ color }: Style): number =>
      Math.abs(lightnessOf(blend(color, backdrop)) - lightnessOf(backdrop));
    const neighbour = pick(
      (exemplar) => fits(exemplar) && exemplar.leaf.role !== 'button' && standsOut(exemplar.style) > FAINT,
    );
    const ink: Rgba = neighbour?.style.color ?? (lightnessOf(backdrop) < 0.65 ? [255, 255, 255, 1] : [33, 33, 33, 1]);
    const headingInk = pick((exemplar) => fits(exemplar) && exemplar.leaf.role === 'heading')?.style.color;
    /** Type from another backdrop keeps its colour only if that still stands out. */
    const set = (exemplar: Exemplar | undefined, otherwise: Style): string => {
      const style = exemplar?.style ?? otherwise;
      const isReadable =
        standsOut(style) > (exemplar && fits(exemplar) ? (lightnessOf(backdrop) < 0.3 ? FAINT : 0) : 0.45);
      return typeOf(isReadable ? style : { ...style, color: (exemplar?.leaf.role === 'heading' && headingInk) || ink });
    };
    const isHeading = ({ leaf }: Exemplar): boolean => leaf.role === 'heading';
    const isTitle = ({ leaf }: Exemplar): boolean => this.titles.includes(leaf);
    const title =
      pick(
        (exemplar) =>
          isTitle(exemplar) && exemplar.section.role !== 'hero' && exemplar.style.fontSize > 1.2 * base.fontSize,
      ) ??
      pick(
        (exemplar) =>
          isHeading(exemplar) && exemplar.section.role === 'section' && exemplar.style.fontSize >= 1.6 * base.fontSize,
      ) ??
      pick(isTitle) ??
      pick(isHeading);
    const largest = Math.min(
      Math.max(1.75 * base.fontSize, 28, 0.62 * (title?.style.fontSize ?? 0)),
      36,
      (title?.style.fontSize ?? Infinity) - 1,
    );
    const heading = pick(
      (exemplar) =>
        isHeading(exemplar) &&
        exemplar.style.fontSize <= largest &&
        exemplar.style.fontSize >= 0.9 * base.fontSize &&
        (exemplar.style.fontWeight >= 600 ||
          exemplar.style.fontSize >= 1.15 * base.fontSize ||
          exemplar.style.fontFamily !== base.fontFamily),
    );
    const strong = title?.style ?? { ...base, fontWeight: 700, fontSize: 1.8 * base.fontSize };
    const link = pick(
      ({ leaf, style, backdrop: behind }) =>
        leaf.role === 'link' &&
        Math.abs(style.fontSize - base.fontSize) <= 4 &&
        colorGap(behind, backdrop) <= SAME_BACKDROP,
    );
    const small = pick((exemplar) => exemplar.leaf.role === 'meta' && fits(exemplar));
    const button = pick(
      (exemplar) =>
        exemplar.leaf.role === 'button' &&
        !exemplar.leaf.hints.some((hint) => hint === 'tag' || hint === 'current') &&
        !!this.buttonOf(exemplar, backdrop),
      ({ leaf, backdrop: behind }) => (colorGap(backdropOf(page, leaf.core), behind) > SAME_BACKDROP ? 4 : 1),
    );
    const input = elementsIn(page, [page.body]).find(
      ({ tag, box }) => (tag === 'input' || tag === 'textarea') && box.width > 150 && box.height >= 28,
    );
    const inputStyle =
      input && colorGap(backdropOf(page, input.parent), backdrop) <= SAME_BACKDROP && paints(styleAt(page, input.id))
        ? styleAt(page, input.id)
        : undefined;
    const line = pick(
      (exemplar) =>
        plain(exemplar) &&
        fits(exemplar) &&
        exemplar.section.zone === section?.zone &&
        !!this.layout.regions[exemplar.leaf.parent]?.repeat,
    );
    const label = this.labels.find(({ id }) => colorGap(backdropOf(page, id), backdrop) <= SAME_BACKDROP);
    const text = set(body, base);
    return {
      backdrop,
      accent: this.accents.find((color) => contrast(color, backdrop) > 1.5),
      text: this.classOf(text),
      title: this.classOf(set(title, strong)),
      heading: this.classOf(
        set(
          heading,
          strong.fontSize <= largest + 1 ? strong : { ...strong, fontSize: Math.round(1.25 * base.fontSize) },
        ),
      ),
      line: this.classOf(line ? set(line, base) : text),
      label: this.classOf(label ? typeOf(styleAt(page, label.id)) : text),
      small: this.classOf(small ? set(small, base) : text),
      link: this.classOf(
        link
          ? `${set(link, base)};text-decoration:${link.style.underline ? 'underline' : 'none'}`
          : `${text};text-decoration:underline`,
      ),
      button: this.classOf(
        this.buttonOf(button, backdrop) ?? `${text};padding:.6em 1.3em;border-radius:4px;${this.accentOn(backdrop)}`,
      ),
      field: this.classOf(
        inputStyle
          ? `${typeOf(inputStyle)};${boxOf(inputStyle)}`
          : `${text};background:rgb(128 128 128 / .08);border:1px solid rgb(128 128 128 / .45);border-radius:4px`,
      ),
    };
  }

  /** A button for a layout that shows none: in its accent colour, or else outlined. */
  private accentOn(backdrop: Rgba): string {
    const accent = this.accents.find((color) => colorGap(color, backdrop) > 2 * SAME_BACKDROP);
    return accent
      ? `border:0;background:${cssColor(accent)};color:${lightnessOf(accent) < 0.65 ? '#fff' : '#111'}`
      : 'border:1px solid;background:none';
  }

  private buttonOf(exemplar: Exemplar | undefined, backdrop: Rgba): string | undefined {
    if (!exemplar) return undefined;
    const element = this.buttonBoxOf(exemplar.leaf);
    const box = styleAt(this.layout.page, element.id);
    const isSolid = box.backgroundColor[3] > 0.9;
    const isOutlined =
      box.boxShadow.includes('inset') ||
      (box.borderWidth[0] > 0 && colorGap(blend(box.borderColor, backdrop), backdrop) > 16);
    const isAtHome = colorGap(exemplar.backdrop, backdrop) <= 2 * SAME_BACKDROP;
    if (isSolid ? colorGap(box.backgroundColor, backdrop) < SAME_BACKDROP && !(isOutlined && isAtHome) : !isAtHome)
      return undefined;
    const down = Math.max(6, Math.min(20, (element.box.height - 1.3 * exemplar.style.fontSize) / 2));
    return `${typeOf(exemplar.style)};line-height:1.3;${boxOf(box)};padding:${down.toFixed(0)}px ${Math.max(16, box.padding[1])}px`;
  }
}
