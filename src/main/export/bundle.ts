import type { AssetPath } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import { assetsIn, attributeOf, markupOf, rewriteMarkup, styleElement, stylesheetOf } from './markup';

/** A page whose CSS is all in `<style>` elements, and the pictures and fonts that it names. */
export interface Bundle {
  html: string;
  files: Map<AssetPath, Buffer>;
}

export async function bundlePage(assets: AssetStore, linkedHtml: string): Promise<Bundle> {
  const html = await inlineStylesheets(assets, linkedHtml);
  return { html, files: await readAll(assets, markupOf(html).flatMap(assetsIn)) };
}

export async function inlineStylesheets(assets: AssetStore, html: string): Promise<string> {
  const sheets = await readAll(
    assets,
    markupOf(html).flatMap((tag) => stylesheetOf(tag) ?? []),
  );
  return rewriteMarkup(html, {
    tag: (tag) => {
      const path = stylesheetOf(tag);
      if (!path) return tag;
      const media = attributeOf(tag, 'media');
      return styleElement(sheets.get(path)!.toString(), media ? `<style media="${media}">` : '<style>');
    },
  });
}

async function readAll(assets: AssetStore, paths: AssetPath[]): Promise<Map<AssetPath, Buffer>> {
  return new Map(await Promise.all([...new Set(paths)].map(async (path) => [path, await assets.read(path)] as const)));
}
