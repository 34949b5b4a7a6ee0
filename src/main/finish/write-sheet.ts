import type { AtRule, ChildNode, Container, Declaration, Root } from 'postcss';

/** Says what of a stylesheet to write, and how. The parsed sheet is shared between drafts and never changed. */
export interface SheetFilter {
  /** Undefined leaves the selector out. */
  selector(selector: string): string | undefined;
  value?(declaration: Declaration): string | undefined;
  atRule?(rule: AtRule): boolean;
}

const HOLDS_RULES = /^(media|supports|layer|container|starting-style|(-moz-)?document)$/i;

export function writeSheet(container: Container, filter: SheetFilter, holdsRules = true): string {
  const write = (node: ChildNode): string => {
    if (node.type === 'decl') {
      const value = filter.value ? filter.value(node) : node.value;
      return holdsRules || value === undefined ? '' : `${node.prop}:${value}${node.important ? '!important' : ''};`;
    }
    if (node.type === 'rule') {
      const selectors = holdsRules
        ? node.selectors.flatMap((selector) => filter.selector(selector) ?? [])
        : [node.selector];
      const body = selectors.length ? writeSheet(node, filter, false) : '';
      return body && `${selectors.join(',')}{${body}}\n`;
    }
    if (node.type !== 'atrule' || filter.atRule?.(node) === false) return '';
    const prelude = `@${node.name} ${node.params}`.trim();
    if (!node.nodes) return `${prelude};\n`;
    const body = writeSheet(node, filter, holdsRules && HOLDS_RULES.test(node.name));
    // Even an empty layer takes its place in the order of layers.
    return body || node.name === 'layer' ? `${prelude}{${body}}\n` : '';
  };
  return (container.nodes ?? []).map(write).join('');
}

/** Without the rules, animations and variables that the page can never use. */
export function writePruned(roots: Root[], filter: SheetFilter, markup: string): string[] {
  const isKeyframes = ({ name }: AtRule): boolean => name.endsWith('keyframes');
  const keeps = (rule: AtRule): boolean => filter.atRule?.(rule) ?? true;
  const rules = roots
    .map((root) => writeSheet(root, { ...filter, atRule: (rule) => !isKeyframes(rule) && keeps(rule) }))
    .join('');
  const animations = new Set(
    `${rules}${markup}`.match(/(?:animation|--)[\w-]*\s*:[^;]*/g)?.flatMap((text) => text.match(/[\w-]+/g)!),
  );
  const atRule = (rule: AtRule): boolean =>
    isKeyframes(rule) ? animations.has(rule.params.replace(/["']/g, '')) : keeps(rule);
  const variables = new Set(`${rules}${markup}`.match(/(?<=(?:var|style)\(\s*)--[\w-]+/g));
  // Only a variable that holds a file is worth leaving out; the others are there to build on.
  const value = (declaration: Declaration): string | undefined => {
    const isUnusedFile =
      declaration.prop.startsWith('--') && !variables.has(declaration.prop) && declaration.value.includes('url(');
    return isUnusedFile ? undefined : filter.value ? filter.value(declaration) : declaration.value;
  };
  return roots.map((root) => writeSheet(root, { ...filter, atRule, value }));
}
