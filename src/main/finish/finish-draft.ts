import { typefacesOf } from '../../core/brand/typefaces';
import type { AssetPath, Snapshot } from '../../core/page/snapshot';
import type { Plan } from '../../core/plan/plan';
import type { Edit } from '../../core/project/edit';
import type { Settings } from '../../core/project/settings';
import { accountFor, verdictOf } from '../../core/report/account';
import { houseStyleOf } from '../../core/report/house-style';
import type { BorrowedEntry, Report } from '../../core/report/report';
import type { RegionTree } from '../../core/segment/region';
import { withFrozenPage } from '../browser/frozen-page';
import type { Context } from '../context';
import { inlineStylesheets } from '../export/bundle';
import { styleElement } from '../export/markup';
import { borrowedPictures, withPlaceholders } from './borrowed';
import { brandColors, recolorTags } from './brand';
import { fontFacesOf, PageStyles, SHEET_ATTRIBUTE } from './page-styles';
import { makeIdsUnique } from './unique-ids';

export interface FinishOptions {
  draft: { html: string };
  arrangement: { content: RegionTree; layout: RegionTree; plan: Plan };
  /** For the brand's fonts, and to tell the client's files from borrowed ones. */
  content: Pick<Snapshot, 'html' | 'assets'>;
  edits?: Edit[];
  settings: Settings;
  signal?: AbortSignal;
}

/** Checks and repairs a draft at both widths, and makes it fit to send. Its CSS comes back inline; its marks stay. */
export async function finishDraft(context: Context, options: FinishOptions): Promise<{ html: string; report: Report }> {
  const { draft, arrangement, content, edits = [], settings, signal } = options;
  const own = new Set([
    ...content.assets,
    ...edits.flatMap((edit) => (edit.kind === 'swap-picture' ? edit.picture : [])),
  ]);
  const recolor = settings.brand.colors ? brandColors(arrangement.content.page, arrangement.layout.page) : undefined;
  const typefaces = settings.brand.fonts ? typefacesOf(arrangement.content.page) : undefined;

  const ids = makeIdsUnique(draft.html);
  let html = await inlineStylesheets(context.assets, recolor ? recolorTags(ids.html, recolor) : ids.html);
  if (typefaces) {
    const faces = fontFacesOf(
      await inlineStylesheets(context.assets, content.html),
      `${typefaces.heading},${typefaces.text}`,
    );
    html = html.replace('</head>', (end) => styleElement(faces) + end);
  }
  if (settings.placeholders) {
    const swapped = await withPlaceholders(context, html, own, signal);
    html = swapped.html;
    for (const placeholder of swapped.placeholders) own.add(placeholder);
  }
  const styles = new PageStyles(html, ids.widen, recolor);
  const logo = arrangement.content.regions.find(({ role, zone }) => role === 'logo' && zone !== 'footer')?.id;
  const brief = { house: houseStyleOf(arrangement.layout.page), recolored: !!recolor, typefaces, logo };

  return withFrozenPage(context, styles.html, { signal }, async (tab) => {
    const desktop = await tab.run('finishDesktop', brief);
    await tab.resize('phone');
    const phone = await tab.run('finishPhone', brief, desktop.look);
    const dom = await tab.run('readFinished', styles.selectors.map(ids.widen), SHEET_ATTRIBUTE);
    const matching = new Set(styles.selectors.filter((_, index) => dom.matches[index]));
    const pruned = styles.prune(dom.html, matching, new Set(dom.fontFiles));

    const pictures = borrowedPictures(pruned.html, own);
    const photos = new Set((await tab.run('findPhotos', pictures)).map(({ asset }) => asset));
    const drawings = await Promise.all(desktop.drawings.map((svg) => context.assets.put(Buffer.from(svg), 'svg')));
    const families = new Set([...pruned.faces].flatMap(([file, family]) => (own.has(file) ? [] : family)));
    const picture = (asset: AssetPath): BorrowedEntry => ({ kind: photos.has(asset) ? 'photo' : 'artwork', asset });

    const account = accountFor(arrangement.content, arrangement.plan, edits, { html: pruned.html, text: dom.text });
    const stillWrong = [...desktop.stillWrong, ...phone.stillWrong];
    const report: Report = {
      verdict: verdictOf({ ...account, stillWrong }),
      ...account,
      repaired: [...desktop.repaired, ...phone.repaired],
      borrowed: [
        ...[...pictures, ...drawings].map(picture),
        ...[...families].map((family) => ({ kind: 'font' as const, family })),
      ],
      stillWrong,
    };
    return { html: pruned.html, report };
  });
}
