import type { Scope, SheetSource } from '../../core/capture/frozen-page';
import { ask } from '../probe/questions';
import type { Tree } from '../settle/trees';
import type { Freezer } from './freezer';

interface Sheet {
  source: SheetSource;
  media: string;
}

/** A frame inherits nothing from the page around it. */
const FRAME_RESET: Sheet = { source: { text: 'html{all:initial;display:block}', base: '' }, media: '' };

/** A `<link>` for each sheet that applies to the top document, in the order of the cascade. */
export function documentLinks(freezer: Freezer): Element[] {
  return sheetsOf(document).map((sheet) => linkTo(freezer, sheet));
}

/** The scope of a shadow tree or a frame's document. Its sheets are written once, however many trees use them. */
export function scopeOf(freezer: Freezer, tree: Tree, kind: Scope['kind']): Scope {
  const sheets = [...(kind === 'frame' ? [FRAME_RESET] : []), ...sheetsOf(tree)];
  const key = JSON.stringify([kind, sheets]);
  const known = freezer.scopes.get(key);
  if (known) return known;
  const scope = { kind, id: freezer.scopes.size + 1 };
  freezer.scopes.set(key, scope);
  freezer.scopedLinks.push(...sheets.map((sheet) => linkTo(freezer, sheet, scope)));
  return scope;
}

function sheetsOf(tree: Tree): Sheet[] {
  const base = tree.baseURI;
  const preferredSet = [...tree.styleSheets].find((sheet) => sheet.title && !isAlternate(sheet))?.title;
  const owned = [...tree.styleSheets]
    .filter((sheet) => !sheet.disabled && (sheet.title ? sheet.title === preferredSet : !isAlternate(sheet)))
    .map((sheet): Sheet => {
      const owner = sheet.ownerNode!;
      const { text = '', keepsSource = true } = ask(owner, 'editedRules', null) ?? {};
      const source = sheet.href
        ? { url: keepsSource ? sheet.href : undefined, text, base: sheet.href }
        : { text: (keepsSource ? owner.textContent : '') + text, base };
      return { source, media: sheet.media.mediaText };
    });
  const adopted = tree.adoptedStyleSheets.length ? (ask(tree, 'adoptedRules', null) ?? []) : [];
  const sheets = [...owned, ...adopted.map((text): Sheet => ({ source: { text, base }, media: '' }))];
  return sheets.filter(({ source }) => source.url || source.text.trim());
}

function isAlternate(sheet: CSSStyleSheet): boolean {
  return (sheet.ownerNode as Element).matches('link[rel~=alternate i]');
}

function linkTo(freezer: Freezer, { source, media }: Sheet, scope?: Scope): Element {
  const link = freezer.inert.createElement('link');
  link.setAttribute('rel', 'stylesheet');
  link.setAttribute('href', freezer.refer({ kind: 'sheet', source, scope }));
  if (media && media !== 'all') link.setAttribute('media', media);
  return link;
}
