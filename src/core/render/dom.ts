import { escapeHtml } from '../page/escape-html';
import type { NodeId } from '../page/page';

/** The result is built as plain data, so that rendering runs anywhere and text can only ever be text. */
export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: Piece[];
  parent?: Tag;
  /** The layout's node that this is a copy of. */
  source?: NodeId;
  /** Its children are already spaced, and need no closing up. */
  stretched?: boolean;
  /** It shows content, and so stays whole. */
  filled?: boolean;
}

export interface Words {
  text: string;
  parent?: Tag;
  source?: NodeId;
  filled?: boolean;
}

export type Piece = Tag | Words;

export const isTag = (piece: Piece): piece is Tag => 'name' in piece;

export function tag(name: string, attributes: Record<string, string | undefined> = {}, children: Piece[] = []): Tag {
  const defined = Object.entries(attributes).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const made: Tag = { name, attributes: Object.fromEntries(defined), children: [] };
  append(made, children);
  return made;
}

function insertAt(parent: Tag, index: number, pieces: Piece[]): void {
  for (const piece of pieces) piece.parent = parent;
  parent.children = [...parent.children.slice(0, index), ...pieces, ...parent.children.slice(index)];
}

export const append = (parent: Tag, pieces: Piece[]): void => insertAt(parent, parent.children.length, pieces);
export const prepend = (parent: Tag, pieces: Piece[]): void => insertAt(parent, 0, pieces);
export const insertBefore = (mark: Piece, pieces: Piece[]): void =>
  insertAt(mark.parent!, mark.parent!.children.indexOf(mark), pieces);
export const insertAfter = (mark: Piece, pieces: Piece[]): void =>
  insertAt(mark.parent!, mark.parent!.children.indexOf(mark) + 1, pieces);

export function remove(piece: Piece): void {
  if (piece.parent) piece.parent.children = piece.parent.children.filter((child) => child !== piece);
  piece.parent = undefined;
}

export function replace(piece: Piece, pieces: Piece[]): void {
  insertBefore(piece, pieces);
  remove(piece);
}

export function ancestorsOf(piece: Piece): Tag[] {
  const ancestors: Tag[] = [];
  for (let above = piece.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** Whether one piece comes after another in the same tree. */
export function comesAfter(piece: Piece, other: Piece): boolean {
  const [own, its] = [piece, other].map((each) => [each, ...ancestorsOf(each)].reverse()) as [Piece[], Piece[]];
  const fork = own.findIndex((each, depth) => each !== its[depth]);
  const siblings = own[fork]?.parent?.children ?? [];
  return siblings.indexOf(own[fork]!) > siblings.indexOf(its[fork]!);
}

export const descendantsOf = (piece: Piece): Piece[] =>
  isTag(piece) ? piece.children.flatMap((child) => [child, ...descendantsOf(child)]) : [];
export const tagsIn = (pieces: Piece[]): Tag[] =>
  pieces.flatMap((piece) => [piece, ...descendantsOf(piece)]).filter(isTag);
export const textIn = (piece: Piece): string => (isTag(piece) ? piece.children.map(textIn).join('') : piece.text);

export function filled<T extends Piece>(piece: T): T {
  piece.filled = true;
  return piece;
}

export function addClass(target: Tag, names: string): Tag {
  if (names) target.attributes.class = `${target.attributes.class ?? ''} ${names}`.trim();
  return target;
}

export function addStyle(target: Tag, declarations: string): Tag {
  if (!declarations) return target;
  target.attributes.style = [target.attributes.style?.replace(/;\s*$/, ''), declarations].filter(Boolean).join(';');
  return target;
}

const VOID = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

export function toHtml(piece: Piece): string {
  if (!isTag(piece))
    return piece.parent?.name === 'style' ? piece.text.replace(/<\//g, '<\\/') : escapeHtml(piece.text);
  const attributes = Object.entries(piece.attributes).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  const open = `<${piece.name}${attributes.join('')}>`;
  return VOID.test(piece.name) ? open : `${open}${piece.children.map(toHtml).join('')}</${piece.name}>`;
}
