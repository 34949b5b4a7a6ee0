import selectorParser, { type Node, type Selector } from 'postcss-selector-parser';
import { SCOPE, type Scope } from '../../../core/capture/frozen-page';

const PSEUDO_ELEMENT = /^(::|:(before|after|first-line|first-letter)$)/i;

/**
 * Rewrites a selector list to match in a flattened page what it matched in its own tree, at the same specificity.
 * With no scope it is the top document's, which must not reach into the flattened trees.
 */
export function scopeSelectors(selectors: string, scope: Scope | undefined): string {
  try {
    const list = selectorParser().astSync(selectors);
    return list.map((selector) => scopeSelector(selector, scope)).join(',');
  } catch {
    // The browser will drop it too.
    return selectors;
  }
}

function scopeSelector(selector: Selector, scope: Scope | undefined): string {
  const compounds: Node[][] = [[]];
  const combinators: string[] = [];
  for (const node of selector.nodes) {
    if (node.type === 'combinator') {
      combinators.push(String(node));
      compounds.push([]);
    } else if (node.type !== 'comment') compounds.at(-1)!.push(node);
  }
  return compounds.map((nodes, index) => scopeCompound(nodes, scope) + (combinators[index] ?? '')).join('');
}

function scopeCompound(nodes: Node[], scope: Scope | undefined): string {
  if (!nodes.length) return '';
  const host = `[${SCOPE.host}="${scope?.id}"]`;
  let guard = scope ? `:where([${SCOPE.inside}="${scope.id}"])` : `:where(:not([${SCOPE.inside}]))`;
  let text = '';
  for (const node of nodes) {
    const name = node.value?.toLowerCase() ?? '';
    const argument = node.type === 'pseudo' ? node.nodes.join(',').trim() : '';
    const isRoot = (node.type === 'tag' && /^(html|body)$/.test(name)) || name === ':root';
    // What a component says of its host and slotted nodes yields to the page, so it gets no specificity.
    if (name === ':host') [text, guard] = [`${text}:where(${host}${argument && `:is(${argument})`})`, ''];
    else if (name === ':host-context') [text, guard] = [`${text}:where(${host}:is(${argument},${argument} *))`, ''];
    else if (name === '::slotted') [text, guard] = [`:where(${text || 'slot'}${guard})>:where(${argument})`, ''];
    else if (name === '::part') [text, guard] = [`${text}${guard} [part~="${argument}"]`, ''];
    else if (isRoot && scope?.kind === 'frame')
      text += `:where([${SCOPE.frameTag}=${name === 'body' ? name : 'html'}])`;
    else if (node.type === 'pseudo' && PSEUDO_ELEMENT.test(name))
      [text, guard] = [text + guard + String(node).trim(), ''];
    else if (node.type === 'nesting') [text, guard] = [`${text}&`, ''];
    else text += String(node).trim();
  }
  return text + guard;
}
