import { intercept } from './intercept';
import type { Questions } from './questions';

/** Remembers the CSS that scripts write, as they wrote it: `cssText` loses shorthands that hold `var()`. */
export function watchSheets(): Pick<Questions, 'editedRules' | 'adoptedRules'> {
  const ruleSources = new WeakMap<CSSRule, string>();
  const sheetSources = new WeakMap<CSSStyleSheet, string>();
  /** How many rules at the start of an edited sheet are its own text, whole; 0 once they have been disturbed. */
  const ownRules = new WeakMap<CSSStyleSheet, number>();
  const noteEdit = (sheet: CSSStyleSheet, index: number, lengthBefore: number): void => {
    const own = ownRules.get(sheet) ?? lengthBefore;
    ownRules.set(sheet, index < own ? 0 : own);
  };

  const sheets = CSSStyleSheet.prototype;
  intercept(sheets, 'insertRule', (proceed, parameters, sheet) => {
    const index = proceed(...parameters);
    noteEdit(sheet, index, sheet.cssRules.length - 1);
    const rule = sheet.cssRules[index]!;
    // A grouping rule may be filled later.
    if (rule instanceof CSSStyleRule && String(parameters[0]).includes('var(')) ruleSources.set(rule, parameters[0]);
    return index;
  });
  for (const name of ['addRule', 'deleteRule', 'removeRule'] as const) {
    intercept(sheets, name, (proceed, parameters, sheet) => {
      ownRules.set(sheet, 0);
      return proceed(...parameters);
    });
  }
  for (const name of ['replace', 'replaceSync'] as const) {
    intercept(sheets, name, (proceed, [text], sheet) => {
      sheetSources.set(sheet, String(text));
      ownRules.delete(sheet);
      return proceed(text);
    });
  }

  const edits = (sheet: CSSStyleSheet): ReturnType<Questions['editedRules']> => {
    const own = ownRules.get(sheet);
    if (own === undefined) return undefined;
    const rules = [...sheet.cssRules].slice(own).map((rule) => ruleSources.get(rule) ?? rule.cssText);
    return { text: rules.join('\n'), keepsSource: own > 0 };
  };

  return {
    editedRules: (target) => edits((target as HTMLStyleElement).sheet!),
    adoptedRules: (target) =>
      (target as ShadowRoot).adoptedStyleSheets
        .filter((sheet) => !sheet.disabled)
        .map((sheet) => {
          const { text = '', keepsSource = true } = edits(sheet) ?? {};
          return `${keepsSource ? (sheetSources.get(sheet) ?? '') : ''}\n${text}`;
        }),
  };
}
