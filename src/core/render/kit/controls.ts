import { blend, colorGap, cssColor } from '../../brand/contrast';
import { backdropOf, isDark } from '../../page/backdrop';
import { elementsIn, paints, styleAt, textsIn } from '../../page/nodes';
import type { ElementNode, NodeId, Page, Rgba, TextNode } from '../../page/page';
import { boxOf, typeOf } from './declarations';
import { buttonBoxOf, type Exemplar, Picker, SAME_BACKDROP } from './exemplars';

const PLAIN_FIELD =
  'background:color-mix(in srgb,currentColor 6%,transparent);border:1px solid color-mix(in srgb,currentColor 38%,transparent);border-radius:4px';

const SOLID_FIELD = 'background:#fff;color:#222;border:1px solid #ccc;border-radius:4px';

/** The parts of the layout's forms that show how it sets one. */
export interface FormParts {
  input: ElementNode | undefined;
  labels: TextNode[];
}

export function formPartsOf(page: Page): FormParts {
  const elements = elementsIn(page, [page.body]);
  return {
    input: elements.find(
      ({ tag, box }) => (tag === 'input' || tag === 'textarea') && box.width > 150 && box.height >= 28,
    ),
    labels: elements.flatMap(({ tag, id }) => (tag === 'label' && textsIn(page, [id])[0]) || []),
  };
}

/** CSS for a field and its label: the layout's own on such a backdrop, or else plain ones in the type `text`. */
export function fieldFor(
  page: Page,
  { input, labels }: FormParts,
  picker: Picker,
  text: string,
  isOnPhoto: boolean,
): { field: string; label: string } {
  const isAtHome = (id: NodeId): boolean => picker.fits({ backdrop: backdropOf(page, id) });
  const style = input && isAtHome(input.parent) ? styleAt(page, input.id) : undefined;
  const label = labels.find(({ id }) => isAtHome(id));
  return {
    field:
      style && paints(style) ? `${typeOf(style)};${boxOf(style)}` : `${text};${isOnPhoto ? SOLID_FIELD : PLAIN_FIELD}`,
    label: label ? typeOf(styleAt(page, label.id)) : text,
  };
}

/** CSS for a button: one of the layout's that shows on all of a backdrop's `tones`, or else one in its accent colour, or outlined. */
export function buttonFor(page: Page, accents: Rgba[], picker: Picker, tones: Rgba[], text: string): string {
  const exemplar = picker.pick(
    (each) =>
      each.leaf.role === 'button' &&
      !each.leaf.hints.some((hint) => hint === 'tag' || hint === 'current') &&
      showsOn(page, each, picker.backdrop, tones),
    ({ leaf, backdrop: behind }) => (colorGap(backdropOf(page, leaf.core), behind) > SAME_BACKDROP ? 4 : 1),
  );
  if (!exemplar) {
    const accent = accents.find((color) => tones.every((tone) => colorGap(color, tone) > 2 * SAME_BACKDROP));
    const paint = accent
      ? `border:0;background:${cssColor(accent)};color:${isDark(accent) ? '#fff' : '#111'}`
      : 'border:1px solid;background:none';
    return `${text};padding:.6em 1.3em;border-radius:4px;${paint}`;
  }
  const { id, box } = buttonBoxOf(page, exemplar.leaf);
  const style = styleAt(page, id);
  const down = Math.max(6, Math.min(20, (box.height - 1.3 * exemplar.style.fontSize) / 2));
  return `${exemplar.type};line-height:1.3;${boxOf(style)};padding:${down.toFixed(0)}px ${Math.max(16, style.padding[1])}px`;
}

function showsOn(page: Page, button: Exemplar, backdrop: Rgba, tones: Rgba[]): boolean {
  const { backgroundColor, boxShadow, borderWidth, borderColor } = styleAt(page, buttonBoxOf(page, button.leaf).id);
  const isAtHome = colorGap(button.backdrop, backdrop) <= 2 * SAME_BACKDROP;
  if (backgroundColor[3] <= 0.9) return isAtHome;
  const isOutlined =
    boxShadow.includes('inset') || (borderWidth[0] > 0 && colorGap(blend(borderColor, backdrop), backdrop) > 16);
  return tones.every((tone) => colorGap(backgroundColor, tone) >= SAME_BACKDROP) || (isOutlined && isAtHome);
}
