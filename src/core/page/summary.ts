import type { AssetPath, Device, Snapshot, Tile } from './snapshot';

/** Enough of a snapshot to list it and show its picture. */
export interface PageSummary {
  id: string;
  source: string;
  url: string;
  /** Never empty. */
  title: string;
  favicon?: AssetPath;
  device: Device;
  width: number;
  height: number;
  tiles: Tile[];
  warnings: string[];
}

export function summarize({ id, source, url, metadata, device, page, tiles, warnings }: Snapshot): PageSummary {
  const title = metadata.title.trim() || source;
  return {
    id,
    source,
    url,
    title,
    favicon: metadata.favicon,
    device,
    width: page.width,
    height: page.height,
    tiles,
    warnings,
  };
}

/** A title without the slogan that follows the site's name. */
export const shortTitle = ({ title }: PageSummary): string =>
  title.split(/\s+[-–—|·•]\s+|[:,]\s+/)[0]?.slice(0, 40) || title;
