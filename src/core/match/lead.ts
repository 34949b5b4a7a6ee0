import { colorGap } from '../brand/contrast';
import { onceFor } from '../collections';
import { backdropOf } from '../page/backdrop';
import { overlapX } from '../page/box';
import { partsOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { titleOf } from './subject';

const LONGEST_LEAD = 70; // Words in the text under a title.
const LONGEST_EYEBROW = 8;
const SAME_GROUND = 16; // A difference in any colour channel.

/** What opens a section: its title, with the line above it and the text below it. For a footer, its copyright line. */
export const leadOf = onceFor((tree: RegionTree, section: Region): Region[] => {
  const parts = partsOf(tree, section.id).filter((part) => !part.backdrop && part.closed === section.closed);
  if (section.zone === 'footer')
    return parts.filter(({ role, hints }) => /^(text|link)$/.test(role) && hints.includes('copyright')).slice(-1);
  const title = section.zone === 'main' ? titleOf(tree, parts, false) : undefined;
  const companion = (part: Region | undefined, mostWords: number): Region[] =>
    part &&
    /^(heading|text|prose)$/.test(part.role) &&
    part.wordCount <= mostWords &&
    overlapX(part.box, title!.box) > 0 &&
    colorGap(backdropOf(tree.page, part.core), backdropOf(tree.page, title!.core)) < SAME_GROUND
      ? [part]
      : [];
  const at = parts.indexOf(title!);
  const opens = !!title && parts.slice(0, Math.max(0, at - 1)).every((part) => !part.wordCount && !part.repeat);
  return opens ? [...companion(parts[at - 1], LONGEST_EYEBROW), title, ...companion(parts[at + 1], LONGEST_LEAD)] : [];
});
