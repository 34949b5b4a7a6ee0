import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { LIMITS } from '../../../core/capture/frozen-page';
import { mediaTypeOf } from '../../browser/media-types';
import { notAPage, tooHeavy, unreadableFile } from '../failures';
import { extensionOf } from '../sniff';
import type { Source } from '../source';
import { openArchive } from './archive';
import { openFolder } from './folder';
import type { Site } from './site';

export async function openSite(source: Source): Promise<Site> {
  if (source.kind === 'web') return { name: new URL(source.url).host, url: source.url, isArchive: false };
  const { path, suffix } = source;
  if ((await stat(path)).size > LIMITS.assetBytes) throw tooHeavy();
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw unreadableFile(path, error.code === 'EACCES' ? 'permission was denied' : error.message);
  });
  const start = bytes.toString('latin1', 0, 2048);
  if (/^[^<]*content-type:\s*multipart\/related/i.test(start) || /\.mht(ml)?$/i.test(path)) {
    return openArchive(path, bytes);
  }
  if (start.startsWith('%PDF')) throw notAPage(basename(path), 'application/pdf');
  const isPage = /\.x?html?$/i.test(path) || /<(!doctype html|html|body)\b/i.test(start);
  const sniffed = extensionOf(bytes);
  if (!isPage || (sniffed && sniffed !== 'svg')) throw notAPage(basename(path), mediaTypeOf(sniffed ?? path) ?? '');
  return openFolder(path, suffix, bytes);
}
