import { right } from '../../core/page/box';
import type { Tile } from '../../core/page/snapshot';
import type { Region, RegionTree } from '../../core/segment/region';

const COLORS = { section: '#dc2626', repeat: '#c026d3', group: '#0d9488', leaf: '#2563eb' };

/** A page that shows a screenshot with each open region outlined, and its sections and leaves named. */
export function regionOverlay({ page, regions, sections }: RegionTree, tiles: readonly Tile[]): string {
  const draw = ({ id, role, box, repeat, children }: Region): string => {
    const kind = sections.includes(id) ? 'section' : repeat ? 'repeat' : children.length > 0 ? 'group' : 'leaf';
    // A section's name goes inside its far corner, clear of its first leaf's.
    const place =
      kind === 'section'
        ? `x="${right(box) - 6}" y="${box.y + 13}" text-anchor="end"`
        : `x="${box.x}" y="${box.y - 2}"`;
    return `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" fill="none"
        stroke="${COLORS[kind]}" stroke-width="${kind === 'section' ? 3 : 1}"/>
      ${kind === 'leaf' || kind === 'section' ? `<text ${place} fill="${COLORS[kind]}" stroke="#fff">${role}</text>` : ''}`;
  };
  return `<!doctype html><body style="margin: 0">
    <svg width="${page.width}" height="${page.height}" stroke-width="3"
      style="display: block; font: bold 10px sans-serif; paint-order: stroke">
      ${tiles.map(({ y, height, picture }) => `<image href="${picture}" y="${y}" height="${height}"/>`).join('')}
      ${regions
        .filter(({ parent, closed }) => parent >= 0 && !closed)
        .map(draw)
        .join('')}
    </svg>`;
}
