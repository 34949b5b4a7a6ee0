import { MARKS } from '../../../core/plan/marks';
import { pathOf, regionAt, regionsIn } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import { handleShortcut } from '../../shell/commands';
import { toast } from '../../shell/toasts';
import { partnersOf, tagOf, type Board, type Place } from '../state/board';
import { rewrite, swapPicture } from '../state/corrections';
import { isPicture, isText } from '../state/regions';
import { select } from '../state/selection';
import { selectedPlace, setHover, useEditor, type Editor } from '../state/store';

const selectorOf = (id: RegionId): string => `[${MARKS.region}="${id}"]`;

/** Ties the result's page to the editor: hovering, selecting and editing in place. Returns the way to untie it. */
export function enliven(page: Document): () => void {
  const view = page.defaultView as typeof window;
  const sheet = new view.CSSStyleSheet();
  page.adoptedStyleSheets = [sheet];
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };

  page.addEventListener('keydown', handleShortcut, options);
  page.addEventListener('mouseover', (event) => setHover(markedAt(event)?.place), options);
  page.documentElement.addEventListener('mouseleave', () => setHover(undefined), { signal: controller.signal });
  let isClicking = false;
  page.addEventListener(
    'click',
    (event) => {
      const marked = markedAt(event);
      isClicking = true;
      if (marked) select(marked.place);
      isClicking = false;
    },
    options,
  );
  page.addEventListener('dblclick', editInPlace, options);

  const paint = (editor: Editor): void => sheet.replaceSync(outlines(page, editor));
  paint(useEditor.getState());
  const stop = useEditor.subscribe((now, before) => {
    if (now.hover !== before.hover || now.selection !== before.selection) paint(now);
    if (now.selection !== before.selection && !isClicking) scrollToSelection(page, now);
  });
  return () => {
    controller.abort();
    stop();
  };
}

function markedAt(event: Event): { element: HTMLElement; place: Place } | undefined {
  const element = (event.target as Element).closest<HTMLElement>(`[${MARKS.region}]`);
  const id = Number(element?.getAttribute(MARKS.region));
  return element && useEditor.getState().board?.content.regions[id]
    ? { element, place: { side: 'content', id } }
    : undefined;
}

/** The marked regions that show a place: itself, or else what is in it, or else what it is in. */
function shownAs(page: Document, board: Board, place: Place | undefined): RegionId[] {
  if (!place) return [];
  const isMarked = (id: RegionId): boolean => !!page.querySelector(selectorOf(id));
  return (place.side === 'content' ? [place] : partnersOf(board, place)).flatMap(({ id }) => {
    if (isMarked(id)) return id;
    if (board.linkOf.get(id)?.how === 'dropped') return [];
    const inner = regionsIn(board.content, id)
      .map((region) => region.id)
      .filter(isMarked);
    return inner.length ? inner : (pathOf(board.content, id).find((region) => isMarked(region.id))?.id ?? []);
  });
}

function outlines(page: Document, editor: Editor): string {
  const { board, hover } = editor;
  if (!board) return '';
  const rules = (place: Place | undefined, style: string): string[] =>
    shownAs(page, board, place).map((id) => {
      const offset = regionAt(board.content, id).children.length ? '-0.5vw' : '2px';
      return `${selectorOf(id)} { outline: max(2px, 0.4vw) ${style} ${tagOf(board, id).color} !important; outline-offset: ${offset} !important }`;
    });
  return [...rules(hover, 'dashed'), ...rules(selectedPlace(editor), 'solid')].join('\n');
}

export function scrollToSelection(page: Document, editor: Editor): void {
  const [id] = editor.board ? shownAs(page, editor.board, selectedPlace(editor)) : [];
  const box = id === undefined ? undefined : page.querySelector(selectorOf(id))?.getBoundingClientRect();
  const view = page.defaultView;
  if (!box?.height || !view || (box.top >= 0 && box.bottom <= view.innerHeight)) return;
  view.scrollBy({ top: box.top - Math.max(0, (view.innerHeight - box.height) * 0.4), behavior: 'instant' });
}

function editInPlace(event: Event): void {
  const [marked, { board }] = [markedAt(event), useEditor.getState()];
  if (!marked || !board || marked.element.isContentEditable) return;
  const { element, place } = marked;
  const region = regionAt(board.content, place.id);
  if (isText(region)) editText(element, (text) => rewrite(place.id, text));
  else if (isPicture(region)) void swapPicture(place.id);
  else if (region.role === 'prose') toast({ message: 'Split this running text to edit its paragraphs one by one.' });
}

/** Enter or leaving keeps the new words, and Escape gives up. */
function editText(element: HTMLElement, keep: (text: string) => void): void {
  const wordsOf = (): string => element.textContent.replace(/\s+/g, ' ').trim();
  const [before, words] = [[...element.childNodes].map((node) => node.cloneNode(true)), wordsOf()];
  const controller = new AbortController();
  const end = (keeps: boolean): void => {
    controller.abort();
    element.removeAttribute('contenteditable');
    const text = wordsOf();
    element.ownerDocument.getSelection()?.removeAllRanges();
    if (keeps && text && text !== words) keep(text);
    else element.replaceChildren(...before);
  };
  element.contentEditable = 'plaintext-only';
  element.focus();
  element.ownerDocument.getSelection()?.selectAllChildren(element);
  element.addEventListener('blur', () => end(true), { signal: controller.signal });
  element.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      event.preventDefault();
      end(event.key === 'Enter');
    },
    { signal: controller.signal },
  );
}
