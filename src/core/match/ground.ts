import { colorGap, isVivid } from '../brand/contrast';
import { onceFor } from '../collections';
import { backdropOf } from '../page/backdrop';
import type { Rgba } from '../page/page';
import { partsOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { titleOf } from './subject';

const OTHER_GROUND = 48; // A difference in any colour channel.

/** The colour behind a section's title, or else behind its outermost element. */
export const groundOf = onceFor((tree: RegionTree, section: Region): Rgba => {
  const parts = partsOf(tree, section.id).filter((part) => !part.repeat);
  return backdropOf(tree.page, titleOf(tree, parts, false)?.core ?? section.nodes[0] ?? section.core);
});

/** Whether a section has a colour other than the one that most of the page's sections have. */
export const isBand = onceFor((tree: RegionTree, section: Region): boolean => {
  const ground = groundOf(tree, section);
  const others = tree.sections.map((id) => regionAt(tree, id)).filter(({ role }) => role === 'section');
  const alike = others.filter((other) => colorGap(groundOf(tree, other), ground) <= OTHER_GROUND);
  const standsOut = isVivid(ground) || colorGap(ground, backdropOf(tree.page, tree.page.body)) > OTHER_GROUND;
  return standsOut && 2 * alike.length <= others.length;
});
