import { contrast } from '../../brand/contrast';
import { accentsOf } from '../../brand/palette';
import { inkOf, titleOf } from '../../match/subject';
import { backdropOf } from '../../page/backdrop';
import { styleAt } from '../../page/nodes';
import type { NodeId, Rgba } from '../../page/page';
import { partsOf, regionAt } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { addClass, type Tag } from '../dom';
import { isCentred } from '../room';
import { buttonFor, fieldFor, type FormParts, formPartsOf } from './controls';
import { KIT_CSS } from './css';
import { type Exemplar, exemplarsOf, Picker } from './exemplars';
import { inlineLinkFor, typesFor } from './type';

/** Class names that set things as the layout sets them, on one backdrop. */
export interface Look {
  backdrop: Rgba;
  /** The colour of icons, if the layout has one that stands out here. */
  accent: Rgba | undefined;
  title: string;
  heading: string;
  text: string;
  small: string;
  /** The text of a card. */
  card: string;
  /** An entry of a plain list. */
  line: string;
  label: string;
  link: string;
  /** A link within a sentence. */
  inlineLink: string;
  button: string;
  field: string;
}

const FONT_SIZE = /(?<=font-size:(?:min\()?)([\d.]+)px/g;
const NARROWEST_MEASURE = 640; // Pixels.
const [LEAST_SIDES, USUAL_SIDES] = [32, 128];

/** The layout's type, buttons, fields and measure, gathered from what it shows, as the classes of one stylesheet. */
export class Looks {
  /** The width of the layout's content. */
  readonly measure: number;
  /** Whether most of its sections have their title in the middle. */
  readonly centresTitles: boolean;
  private readonly exemplars: Exemplar[];
  private readonly titles: Region[];
  private readonly formParts: FormParts;
  private readonly accents: Rgba[];
  private readonly classes = new Map<string, string>();
  private readonly looks = new Map<string, Look>();

  constructor(readonly layout: RegionTree) {
    const { page } = layout;
    const sections = layout.sections.map((id) => regionAt(layout, id)).filter(({ zone }) => zone === 'main');
    this.accents = accentsOf(page);
    this.formParts = formPartsOf(page);
    this.exemplars = exemplarsOf(layout);
    this.titles = sections.flatMap(({ id }) => titleOf(layout, partsOf(layout, id), false) ?? []);
    this.centresTitles = 2 * this.titles.filter((title) => isCentred(layout, title)).length > this.titles.length;
    const widths = sections
      .map((section) => inkOf(layout, section).width)
      .filter((width) => width < page.width - LEAST_SIDES);
    this.measure = Math.min(page.width - USUAL_SIDES, Math.max(NARROWEST_MEASURE, ...widths));
  }

  /** A class for some declarations, in which `&` stands for the class. */
  classOf(rule: string): string {
    if (!this.classes.has(rule)) this.classes.set(rule, `bs-${this.classes.size + 1}`);
    return this.classes.get(rule)!;
  }

  /** Gives an element some plain declarations, in place of any for the same properties in its own `style`. */
  restyle(target: Tag, declarations: string): Tag {
    const properties = declarations.match(/[\w-]+(?=:)/g)!.join('|');
    const { style } = target.attributes;
    if (style) target.attributes.style = style.replace(new RegExp(`(?<=^|;)\\s*(${properties})\\s*:[^;]*`, 'gi'), '');
    return addClass(target, this.classOf(declarations));
  }

  /** `&` outranks the layout's own selectors, ids included. */
  get css(): string {
    const outranking = (name: string): string => `.${name}:not(#_#_#_)`;
    // A layout that scales its type for a phone does so at the root.
    const inRems = (_: string, size: string): string =>
      `${+(Number(size) / styleAt(this.layout.page, 0).fontSize).toFixed(5)}rem`;
    const made = [...this.classes].map(([rule, name]) =>
      (rule.includes('&') ? rule : `&{${rule}}`).replaceAll('&', outranking(name)).replace(FONT_SIZE, inRems),
    );
    return [KIT_CSS.replace(/(?<=^|\)\{)\.(bs-[\w-]+)/gm, (_, name: string) => outranking(name)), ...made].join('\n');
  }

  /** How things are set inside an element of the layout. */
  at(id: NodeId, section: Region | undefined): Look {
    const backdrop = backdropOf(this.layout.page, id);
    const key = `${String(backdrop)} ${section?.id}`;
    if (!this.looks.has(key)) this.looks.set(key, this.gather(new Picker(this.exemplars, backdrop, section), id));
    return this.looks.get(key)!;
  }

  private gather(picker: Picker, id: NodeId): Look {
    const { page } = this.layout;
    const { backdrop } = picker;
    const { text, card, title, heading, line, small, link } = typesFor(this.layout, this.titles, picker);
    const tones = [backdropOf(page, id, 0), backdrop, backdropOf(page, id, 1)];
    const isOnPhoto = !!picker.section && partsOf(this.layout, picker.section.id).some((part) => part.backdrop);
    const { field, label } = fieldFor(page, this.formParts, picker, text, isOnPhoto);
    return {
      backdrop,
      accent: this.accents.find((color) => contrast(color, backdrop) > 1.5),
      text: this.classOf(text),
      title: this.classOf(title),
      heading: this.classOf(heading),
      card: this.classOf(card),
      line: this.classOf(line),
      label: this.classOf(label),
      small: this.classOf(small),
      link: this.classOf(link),
      inlineLink: this.classOf(inlineLinkFor(page, picker)),
      button: this.classOf(buttonFor(page, this.accents, picker, tones, text)),
      field: this.classOf(field),
    };
  }
}
