import { runsOf } from '../collections';
import { overlapY } from '../page/box';
import { elementsIn, hasHint, lineageOf, nodesIn, textsIn, wordsIn } from '../page/nodes';
import type { ElementNode, Page } from '../page/page';
import { isField } from '../segment/leaves';
import type { Region } from '../segment/region';
import { append, filled, isTag, type Piece, remove, tag, type Tag, tagsIn } from './dom';
import type { Look } from './kit/looks';
import { semanticOf } from './semantic';
import type { Source } from './source';

const FIELD_ATTRIBUTES = [
  'type',
  'name',
  'value',
  'placeholder',
  'required',
  'checked',
  'multiple',
  'min',
  'max',
  'step',
  'rows',
  'autocomplete',
  'aria-label',
];

const fieldAttributes = ({ attributes }: ElementNode): Record<string, string | undefined> =>
  Object.fromEntries(FIELD_ATTRIBUTES.map((name) => [name, attributes[name]]));
const ownText = (page: Page, id: number): string =>
  nodesIn(page, [id])
    .map((node) => (node.kind === 'text' ? node.text : ''))
    .join('')
    .trim();
const isSubmit = ({ tag: name, attributes }: ElementNode): boolean =>
  name === 'button' || /^(submit|button|reset|image)$/.test(attributes.type ?? '');

function formAttributes(page: Page, leaf: Region): Record<string, string | undefined> {
  const form = [...elementsIn(page, leaf.nodes), ...lineageOf(page, leaf.core)].find(
    ({ tag: name }) => name === 'form',
  );
  const action = form?.attributes.action;
  return {
    action: action && !/^\W*javascript:/i.test(action) ? action : undefined,
    method: form?.attributes.method,
    role: leaf.role === 'search' ? 'search' : undefined,
  };
}

/** The content's form, every field and word of it in order, set in the layout's type, fields and buttons. */
export function formOf(source: Source, leaf: Region, look: Look): Tag {
  const { page } = source;
  const fields = elementsIn(page, leaf.nodes).filter((element) => isField(element) && !isSubmit(element));
  const isInline = fields.length === 1 && fields[0]!.tag === 'input';
  const isPaired = ({ box, tag: name }: ElementNode): boolean =>
    name !== 'textarea' &&
    fields.some((other) => other.box !== box && other.tag !== 'textarea' && overlapY(other.box, box) > box.height / 2);
  const control = (element: ElementNode): Piece[] => {
    const { tag: name, attributes, id } = element;
    if (isSubmit(element)) {
      const label =
        textsIn(page, [id])
          .map(({ text }) => text)
          .join(' ')
          .trim() ||
        attributes.value ||
        (leaf.role === 'search' ? '' : '→');
      return label
        ? [
            tag(
              'div',
              {
                class: isInline || elementsIn(page, leaf.nodes).filter(isSubmit).length > 1 ? 'bs-beside' : 'bs-action',
              },
              [
                tag(
                  'button',
                  { type: attributes.type === 'reset' ? 'reset' : 'submit', class: `bs-button ${look.button}` },
                  [{ text: label }],
                ),
              ],
            ),
          ]
        : [];
    }
    if (attributes.type === 'checkbox' || attributes.type === 'radio')
      return [tag('input', { ...fieldAttributes(element), style: 'all:revert' })];
    const options = nodesIn(page, [id]).flatMap((node) =>
      node.kind === 'element' && node.tag === 'option'
        ? tag('option', { value: node.attributes.value, selected: node.attributes.selected }, [
            { text: ownText(page, node.id) },
          ])
        : [],
    );
    return [
      tag(
        name,
        {
          ...fieldAttributes(element),
          class: `bs-field ${isInline || isPaired(element) ? 'bs-half ' : ''}${look.field}`,
        },
        name === 'textarea' ? [{ text: ownText(page, id) }] : options,
      ),
    ];
  };
  const convert = (id: number): Piece[] => {
    const node = page.nodes[id]!;
    if (node.kind === 'element' && node.attributes.type === 'hidden') return [tag('input', fieldAttributes(node))];
    if (node.visibility === 'hidden') return [];
    if (node.kind === 'element' && (isField(node) || node.tag === 'button')) return control(node);
    if (
      node.kind === 'element' &&
      nodesIn(page, node.children).some(
        (inner) => isField(inner) || (inner.kind === 'element' && inner.tag === 'button'),
      )
    ) {
      const inner = node.children.flatMap(convert);
      // A label that floats over its field comes after it in the markup.
      if (
        inner.length === 2 &&
        isTag(inner[0]!) &&
        inner[0].attributes.class?.includes('bs-field') &&
        isTag(inner[1]!) &&
        !tagsIn([inner[1]]).some(({ name }) => /^(input|textarea|select|button)$/.test(name))
      )
        inner.reverse();
      const isChoice =
        inner.length === 2 && inner.some((piece) => isTag(piece) && /checkbox|radio/.test(piece.attributes.type ?? ''));
      return isChoice
        ? [tag('label', { class: 'bs-line bs-set', style: 'flex-wrap:nowrap;justify-content:start' }, inner)]
        : labelled(inner);
    }
    if (node.kind === 'element' && node.link && hasHint(node, 'button')) {
      return [
        tag('div', {}, [
          tag('a', { href: source.hrefOf(node), class: `bs-button ${look.button}` }, semanticOf(source, node.children)),
        ]),
      ];
    }
    const isHeading = node.kind === 'element' && /^(h\d|legend)$/.test(node.tag);
    const words = semanticOf(source, [id]).flatMap((piece) =>
      isTag(piece) && /^(p|h\d)$/.test(piece.name) ? [...piece.children, { text: ' ' }] : piece,
    );
    return textsIn(page, [id]).length
      ? [tag('div', { class: isHeading ? look.heading : wordsIn(page, [id]) <= 6 ? look.label : look.text }, words)]
      : [];
  };
  return filled(
    tag('form', { ...formAttributes(page, leaf), class: 'bs-form' }, [
      ...source.anchorsOf(leaf),
      ...leaf.nodes.flatMap(convert),
    ]),
  );
}

/** One field and at most a button, which is all that the layout's own search has room for. */
export function isBareSearch(page: Page, leaf: Region): boolean {
  const elements = elementsIn(page, leaf.nodes);
  const fields = elements.filter((element) => isField(element) && !isSubmit(element));
  return (
    leaf.role === 'search' &&
    fields.length === 1 &&
    leaf.wordCount <= 2 &&
    !elements.some(({ link, id }) => link && wordsIn(page, [id]))
  );
}

/** A search field keeps the layout's markup, and takes the content's wording and target. */
export function fillSearch(source: Source, leaf: Region, pieces: Piece[]): void {
  const { page } = source;
  const elements = elementsIn(page, leaf.nodes);
  const field = elements.find((element) => isField(element) && !isSubmit(element))!;
  const submit = elements.find(isSubmit);
  const wording =
    textsIn(page, leaf.nodes)
      .map(({ text }) => text.trim())
      .join(' ') || submit?.attributes.value;
  const tags = tagsIn(pieces);
  for (const each of tags) each.children.filter((child) => !isTag(child)).forEach(remove);
  const form = tags.find(({ name }) => name === 'form');
  if (form) Object.assign(form.attributes, tag('form', formAttributes(page, leaf)).attributes);
  const [input, ...others] = tags.filter(({ name }) => name === 'input' || name === 'select');
  const button =
    tags.find(({ name }) => name === 'button') ?? others.find(({ attributes }) => attributes.type === 'submit');
  others.filter((other) => other !== button).forEach(remove);
  if (input)
    Object.assign(
      filled(input).attributes,
      tag('input', {
        name: field.attributes.name,
        placeholder: field.attributes.placeholder ?? (button ? undefined : wording),
      }).attributes,
    );
  if (button?.name === 'input') filled(button).attributes.value = wording ?? '→';
  else if (button?.children.length)
    filled(button).attributes['aria-label'] = wording ?? field.attributes.placeholder ?? '';
  else if (button && wording) append(filled(button), [{ text: wording }]);
}

/** Puts each field inside a label with the words that come straight before it. */
function labelled(pieces: Piece[]): Piece[] {
  const isControl = (piece: Piece): boolean => isTag(piece) && !!piece.attributes.class?.includes('bs-field');
  const isWords = (piece: Piece): boolean =>
    isTag(piece) && piece.name === 'div' && !tagsIn([piece]).some(({ name }) => name === 'button');
  return runsOf(pieces, (piece, run) => !(run.length === 1 && isWords(run[0]!) && isControl(piece))).map((run) =>
    run.length > 1 ? tag('label', { class: 'bs-stack', style: 'gap:4px;width:auto' }, run) : run[0]!,
  );
}
