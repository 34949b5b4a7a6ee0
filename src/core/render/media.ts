import type { ElementNode, Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { tag, type Tag } from './dom';

const isSafe = (address: string | undefined): address is string => !!address && /^(https?:|\/assets\/)/.test(address);

/** A player or an embedded frame, at the width of its place and in its own proportions. */
export function mediaOf(page: Page, element: ElementNode): Tag {
  const { attributes, box, children } = element;
  const sources = children.flatMap((id) => {
    const node = page.nodes[id]!;
    return node.kind === 'element' && node.tag === 'source' && isSafe(node.attributes.src)
      ? tag('source', { src: node.attributes.src, type: node.attributes.type })
      : [];
  });
  const shared = {
    src: isSafe(attributes.src) ? attributes.src : undefined,
    title: attributes.title,
    class: 'bs-media',
    style:
      element.tag === 'audio'
        ? undefined
        : `aspect-ratio:${box.width}/${Math.max(1, box.height)};max-width:${Math.round(Math.min(960, 1.5 * box.width, (560 * box.width) / Math.max(1, box.height)))}px`,
    [MARKS.picture]: '',
  };
  if (element.tag === 'iframe') return tag('iframe', { ...shared, loading: 'lazy', allowfullscreen: '' });
  // A silent loop is a moving picture, and stays one.
  const isLoop = ['autoplay', 'muted', 'loop', 'poster'].every((name) => name in attributes);
  const playing = isLoop ? { autoplay: '', muted: '', loop: '', playsinline: '' } : { controls: '' };
  return tag(
    element.tag,
    { ...shared, ...playing, poster: isSafe(attributes.poster) ? attributes.poster : undefined },
    sources,
  );
}
