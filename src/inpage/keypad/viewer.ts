import { captionOf, placeIn, type Position, press, showsText, START, tilesIn, zoneAt } from '../../core/keypad/browse';
import type { KeypadView, Zone } from '../../core/keypad/keypad-view';

const byId = (id: string): HTMLElement => document.getElementById(id)!;

/** The script of an exported keypad page. Each step is a history entry, so a phone's own Back button works too. */
export function browse(view: KeypadView): void {
  const position = (): Position => history.state ?? START;

  function step(key: string): void {
    const next = press(view, position(), key);
    if (next === position()) return;
    history.pushState(next, '');
    show();
  }

  function show(): void {
    const zone = zoneAt(view, position());
    byId('stage').replaceChildren(showsText(position()) ? textOf(view, zone) : pictureOf(view, zone));
    byId('stage').scrollTop = 0;
    byId('caption').textContent = captionOf(view, position());
    byId('mode').ariaPressed = String(position().mode === 'text');
  }

  addEventListener('popstate', show);
  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey || step(key));
  addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button');
    if (button) step(button.value);
  });
  show();
}

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  style: object = {},
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.style, style);
  return element;
}

function pictureOf(view: KeypadView, zone: Zone): HTMLElement {
  const picture = create('div', { className: 'picture' });
  picture.style.setProperty('--aspect', String(zone.width / zone.height));
  for (const { tile, place } of tilesIn(view, zone))
    picture.append(create('img', { src: tile.picture, alt: '' }, place));
  for (const region of zone.regions) {
    const value = String(region.key);
    const button = create('button', { value, ariaLabel: `Region ${value}` }, placeIn(zone, region));
    button.append(create('span', { textContent: value }));
    picture.append(button);
  }
  return picture;
}

function textOf({ passages, direction, lang }: KeypadView, zone: Zone): HTMLElement {
  const article = create('article', { dir: direction, lang });
  for (const { heading, runs } of zone.passages.map((index) => passages[index]!)) {
    const block = article.appendChild(create(heading ? 'h2' : 'p', {}));
    for (const { text, href } of runs) block.append(href ? create('a', { href, textContent: text }) : text);
  }
  if (!zone.passages.length) article.append(create('p', { textContent: 'There is no text in this region.' }));
  return article;
}
