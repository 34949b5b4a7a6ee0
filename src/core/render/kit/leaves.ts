import { WHITE } from '../../brand/contrast';
import { elementAt, styleAt } from '../../page/nodes';
import { MARKS } from '../../plan/marks';
import { isPicture } from '../../segment/fields';
import { leavesOf, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addClass, addStyle, isTag, type Piece, tag, type Tag } from '../dom';
import { formOf } from '../forms';
import { mediaOf } from '../media';
import { pictureOf } from '../pictures';
import { dressedInKit } from '../prose';
import { blocksOf, wordsOf } from '../semantic';
import type { Source } from '../source';
import { loosePicture } from './pictures';
import type { Setting } from './setting';

const MOST_CENTRED_WORDS = 50;
const EYEBROW_SCALE = 0.6;

/** A leaf in the layout's type for its role. */
export function leafOf(setting: Setting, leaf: Region): Tag {
  const { source, look } = setting;
  const link = source.linkOf(leaf);
  const href = link && source.hrefOf(link);
  const linked = (pieces: Piece[]): Piece[] => (link ? [tag('a', { href, class: 'bs-plain' }, pieces)] : pieces);
  if (leaf.role === 'media') return mediaOf(source.page, elementAt(source.page, leaf.core));
  if (isPicture(source.tree, leaf)) return tag('div', { class: look.text }, linked([loosePicture(setting, leaf)]));
  if (leaf.role === 'form' || leaf.role === 'search') return formOf(source, leaf, look);
  if (/^(prose|table|code)$/.test(leaf.role)) {
    const blocks = blocksOf(source, leaf).map((block) => dressedInKit(block, look));
    const isBrief =
      leaf.zone === 'footer' && leaf.wordCount <= MOST_CENTRED_WORDS && blocks.every(({ name }) => name === 'p');
    const prose = tag('div', { class: leaf.role === 'table' ? 'bs-prose' : 'bs-prose bs-measure' }, blocks);
    return addStyle(prose, isBrief ? 'text-align:inherit' : '');
  }
  const words = wordsOf(source, leaf);
  for (const inner of words.filter(isTag)) if (inner.name === 'a') addClass(inner, look.inlineLink);
  const around = pathOf(source.tree, leaf.id);
  if (leaf.role === 'button' && !leaf.hints.includes('tag') && !around.some(({ role }) => role === 'navigation'))
    return tag('div', { class: 'bs-action' }, [tag('a', { href, class: `bs-button ${look.button}` }, words)]);
  if (leaf.role === 'link' || leaf.role === 'button')
    return tag('div', { class: look.text }, [tag('a', { href, class: `bs-set ${look.link}` }, words)]);
  if (leaf === setting.title) return tag('h2', { class: `bs-set ${look.title}` }, linked(words));
  if (isEyebrow(setting, leaf)) return tag('p', { class: `bs-set ${look.text}` }, linked(words));
  if (/^(heading|logo|price)$/.test(leaf.role))
    return tag(leaf.role === 'heading' ? 'h3' : 'div', { class: `bs-set ${look.heading}` }, linked(words));
  return tag('p', { class: `bs-set bs-measure ${leaf.role === 'meta' ? look.small : look.text}` }, linked(words));
}

/** A small heading just above the title, which would compete with it in a heading's type. */
function isEyebrow({ source: { page }, title }: Setting, leaf: Region): boolean {
  if (!title || leaf.role !== 'heading' || leaf.id !== title.id - 1) return false;
  return styleAt(page, leaf.core).fontSize < EYEBROW_SCALE * styleAt(page, title.core).fontSize;
}

/** Words and pictures. A menu is too tight for its entries' icons. */
export const isMenuMatter = ({ wordCount, role, backdrop }: Region): boolean =>
  wordCount > 0 || (role === 'picture' && !backdrop);

/** A menu's entry as a plain link, with any further links in it as a drop-down. */
export function menuEntry(source: Source, item: Region, className?: string): Tag {
  const [label, ...rest] = leavesOf(source.tree, item.id).filter(isMenuMatter);
  const linkTo = (leaf: Region): Tag => {
    const link = source.linkOf(leaf);
    return tag(
      'a',
      {
        href: link && source.hrefOf(link),
        class: leaf === label ? className : undefined,
        [MARKS.region]: String(leaf.id),
      },
      leaf.wordCount ? wordsOf(source, leaf) : [pictureOf(source, leaf, 'max-width:200px;max-height:120px', WHITE)],
    );
  };
  const submenu = rest.length
    ? [
        tag(
          'ul',
          { class: 'bs-submenu' },
          rest.map((leaf) => tag('li', {}, [linkTo(leaf)])),
        ),
      ]
    : [];
  return tag('li', {}, label ? [linkTo(label), ...submenu] : []);
}
