import { resolve } from 'node:path';
import type { Box } from '../../../core/page/box';
import { DEVICES } from '../../../core/page/snapshot';
import { columnsOf } from '../../../core/segment/columns';
import { outlineOf } from '../../../core/segment/outline';
import { regionAt } from '../../../core/segment/read';
import type { Region, RegionId, RegionTree } from '../../../core/segment/region';
import { segment } from '../../../core/segment/segment';
import { exportPage } from '../../export/export-page';
import { defineCommand, UsageError } from '../command';
import { print, printJson } from '../output';
import { capture } from '../pages';
import { regionOverlay } from '../region-overlay';

type NestedRegion = Pick<Region, 'id' | 'role' | 'repeat' | 'closed'> & { box: Box; children: NestedRegion[] };

export const segmentCommand = defineCommand({
  name: 'segment',
  summary: "Show a page's regions",
  operands: ['PAGE'],
  options: {
    json: { help: 'Print the regions as JSON, with their boxes' },
    out: { short: 'o', value: 'overlay.png', help: 'Draw the regions over a screenshot' },
    layout: { help: 'Read the page as a layout, as match and retarget read their second page' },
    device: { choices: DEVICES, help: 'Capture the page as this device (default: desktop)' },
  },
  async run(context, { operands: [source], options: { json, out: output, layout, device } }) {
    if (output && !/\.png$/i.test(output)) throw new UsageError('The overlay is a picture, so its name ends in .png.');
    const { page, tiles } = await capture(context, source, { device, screenshot: Boolean(output) });
    const tree = segment(page, [], layout ? 'layout' : 'content');
    if (output) await exportPage(context, regionOverlay(tree, tiles), resolve(output));
    if (json) printJson({ width: page.width, height: page.height, root: nestedPage(tree) });
    else print(output ? resolve(output) : outlineOf(tree));
  },
});

function nested(tree: RegionTree, id: RegionId): NestedRegion {
  const { role, box, repeat, closed, children } = regionAt(tree, id);
  return { id, role, box, repeat, closed, children: children.map((child) => nested(tree, child)) };
}

/** The page, with the sections of its main column and of each sidebar gathered in a group. */
function nestedPage(tree: RegionTree): NestedRegion {
  const root = nested(tree, 0);
  const columns = columnsOf(tree).filter(({ sections }) => sections.length > 1);
  const children = root.children.flatMap((section) => {
    const at = columns.findIndex(({ sections }) => sections.some(({ id }) => id === section.id));
    if (at < 0) return section;
    const { box, sections } = columns[at]!;
    if (sections[0]!.id !== section.id) return [];
    const group = { id: tree.regions.length + at, role: 'group', box, repeat: false, closed: false } as const;
    return { ...group, children: sections.map(({ id }) => nested(tree, id)) };
  });
  return { ...root, children };
}
