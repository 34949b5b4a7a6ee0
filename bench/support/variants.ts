import { converter } from 'culori';
import { toCulori } from '../../src/core/page/culori-color';
import { shuffled, type Random } from '../../src/core/random';
import { regionsIn } from '../../src/core/segment/read';
import type { RegionTree } from '../../src/core/segment/region';

const [toOklch, toRgb] = [converter('oklch'), converter('rgb')];
const DROPPED_SHARE = 0.25;
const DARKENED_SHARE = 0.2;

/** Another design made from a page: its main sections shuffled, some of them dropped, and all its colours changed. */
export function variantOf(tree: RegionTree, random: Random): RegionTree {
  const regions = tree.regions.map((region) => ({ ...region }));
  const nodes = [...tree.page.nodes];
  const main = tree.sections.filter((id) => regions[id].zone === 'main');
  const kept = shuffled(main, random).filter((_, index) => index === 0 || random() > DROPPED_SHARE);
  const start = Math.min(...main.map((id) => regions[id].box.y));
  const end = Math.max(...main.map((id) => regions[id].box.y + regions[id].box.height));

  function change(section, shift, visibility = undefined) {
    for (const { id, box } of regionsIn(tree, section)) regions[id].box = { ...box, y: box.y + shift };
    for (const first of regions[section].nodes) {
      for (const node of tree.page.nodes.slice(first, (nodes[first].end ?? first) + 1)) {
        nodes[node.id] = {
          ...node,
          box: { ...node.box, y: node.box.y + shift },
          visibility: visibility ?? node.visibility,
        };
      }
    }
  }

  let y = start;
  for (const id of kept) {
    change(id, y - regions[id].box.y);
    y += regions[id].box.height;
  }
  const growth = main.length ? y - end : 0;
  const dropped = main.filter((id) => !kept.includes(id));
  for (const id of dropped) change(id, 0, 'hidden');
  for (const id of tree.sections) if (regions[id].zone === 'footer') change(id, growth);
  const height = tree.page.height + growth;
  const sections = tree.sections.filter((id) => !dropped.includes(id));
  regions[0] = { ...regions[0], children: sections, box: { ...regions[0].box, height } };

  const [turn, tint, isDarkened] = [360 * random(), 0.04 * random(), random() < DARKENED_SHARE];
  const known = new Map();
  function recolor([red, green, blue, alpha]) {
    const key = (red << 16) | (green << 8) | blue;
    if (!known.has(key)) {
      const { l, c, h = 0 } = toOklch(toCulori([red, green, blue, alpha]));
      const { r, g, b } = toRgb({ mode: 'oklch', l: isDarkened ? 1.15 - l : l, c: c + tint, h: h + turn });
      known.set(
        key,
        [r, g, b].map((channel) => Math.round(255 * Math.max(0, Math.min(1, channel)))),
      );
    }
    return [...known.get(key), alpha];
  }
  const styles = tree.page.styles.map((style) => ({
    ...style,
    color: recolor(style.color),
    backgroundColor: recolor(style.backgroundColor),
  }));
  return { page: { ...tree.page, nodes, styles, height }, regions, sections };
}
