import { textsIn } from '../page/nodes';
import type { NodeId, Page, PageNode } from '../page/page';

const MOST_NODES = 10;
const NUMBER = /^\d[\d.,\s]*\p{L}?$/u;
const [SIGN_BEFORE, SIGN_AFTER] = [/^[\p{Sc}%]$/u, /^[\p{Sc}%+]$/u];

/** A number and its sign, where each is a box of its own. Alone, the sign would pass for a separator. */
export function amountAmong(page: Page, children: PageNode[]): NodeId[] {
  const isSmall = (node: PageNode): boolean => node.kind === 'text' || node.end - node.id < MOST_NODES;
  if (children.length > MOST_NODES) return [];
  const pieces = children
    .map((node) => ({
      id: node.id,
      text: isSmall(node)
        ? textsIn(page, [node.id])
            .map(({ text }) => text)
            .join('')
            .trim()
        : undefined,
    }))
    .filter(({ text }) => text !== '');
  const pairOf = (first: RegExp, second: RegExp): NodeId[] | undefined => {
    const at = pieces.findIndex(
      ({ text = '' }, index) => first.test(text) && second.test(pieces[index + 1]?.text ?? ''),
    );
    return at < 0 ? undefined : [pieces[at]!.id, pieces[at + 1]!.id];
  };
  return pairOf(SIGN_BEFORE, NUMBER) ?? pairOf(NUMBER, SIGN_AFTER) ?? [];
}
