import { colorGap, contrast, cssColor, isVivid } from '../brand/contrast';
import { prototypeOf } from '../match/pins';
import { backdropOf, isDark, lightnessOf } from '../page/backdrop';
import type { Box } from '../page/box';
import { elementAt, isPhoto, lineageOf, styleAt } from '../page/nodes';
import type { Graphic, Page, Rgba } from '../page/page';
import { MARKS } from '../plan/marks';
import { pathOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { addClass, addStyle, append, filled, remove, replace, tag, type Tag } from './dom';
import { mediaOf } from './media';
import type { Source } from './source';
import type { Stage } from './stage';

const MOST_CROP = 1.7; // Beyond this change of proportions a lone photo keeps its own.
export const MOST_ENLARGEMENT = 1.6;
const TALLEST = 560; // Pixels.
const SMALLEST_PICTURE = 52;
const SMALLEST_DRAWING = 300;

const urlOf = ({ url }: Graphic): string => `url("${url.replace(/["\\\n]/g, encodeURIComponent)}")`;

/** A content picture as an element of the given size. A drawing stays visible on its new backdrop. */
export function pictureOf(source: Source, leaf: Region, size: string, backdrop: Rgba, tint?: Rgba): Tag {
  const graphic = source.graphicOf(leaf)!;
  const alt = source.altOf(leaf.core);
  const marks = { [MARKS.picture]: '', [MARKS.region]: String(leaf.id) };
  if (graphic.monochrome && leaf.role === 'icon' && graphic.source !== 'image') {
    const style = `${size};--bs-icon:${urlOf(graphic)}${tint && contrast(tint, backdrop) > 1.5 ? `;color:${cssColor(tint)}` : ''}`;
    return filled(
      tag('span', { class: 'bs-icon', role: alt ? 'img' : undefined, 'aria-label': alt || undefined, style, ...marks }),
    );
  }
  const image = tag('img', { src: graphic.url, alt, style: size, ...marks });
  const before = backdropOf(source.page, elementAt(source.page, leaf.core).parent);
  addStyle(image, graphic.cutOut ? standingOut(graphic, before, backdrop) : '');
  return filled(image);
}

/** What keeps a drawing as plain to see on its new backdrop as it was on its old one. */
function standingOut({ color, monochrome, width, height }: Graphic, before: Rgba, backdrop: Rgba): string {
  const contrastOn = (ground: Rgba): number => Math.abs(lightnessOf(color) - lightnessOf(ground));
  if (contrastOn(backdrop) >= 0.3 || contrastOn(before) < contrastOn(backdrop) + 0.1) return '';

  const isGrey = Math.max(...color.slice(0, 3)) - Math.min(...color.slice(0, 3)) < 24;
  if (monochrome && isGrey) return `filter:brightness(0)${isDark(backdrop) ? ' invert(1)' : ''}`;
  // Neither the dark nor the light strokes of an illustration vanish on a middle tone.
  if (!monochrome && height > 200 && Math.abs(lightnessOf(backdrop) - 0.5) < 0.2) return '';
  const isMark = monochrome || width < 1.5 * height;

  if (isMark && isVivid(color) && colorGap(color, backdrop) > (monochrome || height < 200 ? 110 : 60)) return '';
  return `background:${cssColor(before)};box-shadow:0 0 0 5px ${cssColor(before)};border-radius:3px`;
}

export const isRound = (page: Page, { core }: Region): boolean =>
  lineageOf(page, core)
    .slice(0, 2)
    .some(({ id }) => styleAt(page, id).borderRadius.includes('%'));

/** The size of a logo that is as tall as its slot allows. */
export function logoSize(graphic: Graphic, slotHeight: number): string {
  const aspect = graphic.width / graphic.height;
  const height = Math.round(
    Math.min(
      Math.max(slotHeight, aspect >= 2.5 ? 32 : graphic.cutOut && aspect < 1.3 ? 40 : SMALLEST_PICTURE),
      96,
      220 / aspect,
    ),
  );
  return `height:${height}px;width:${Math.round(height * aspect)}px;max-width:100%;max-height:none;object-fit:contain;vertical-align:middle`;
}

/** Puts a picture, an icon or a player where the layout had one. Returns the element that now shows it. */
export function fillPicture({ source, layout }: Stage, leaf: Region, slot: Region, place: Tag): Tag {
  const { page } = layout;
  const { graphic: old, parent } = elementAt(page, slot.core);
  const box = shapeOf(layout, slot);
  const style = styleAt(page, slot.core);
  const shown = elementAt(source.page, leaf.core);
  const graphic = source.graphicOf(leaf);
  if (!graphic || leaf.role === 'media') {
    const media = filled(mediaOf(source.page, shown));
    replace(place, [media]);
    return media;
  }
  if (old?.source === 'background' && slot.role === 'picture') {
    const layers = style.backgroundImage.replace(/url\("(?:[^"\\]|\\.)*"\)/, () => urlOf(graphic));
    const fit = graphic.cutOut ? 'contain' : 'cover';
    addStyle(
      place,
      `background-image:${layers};background-size:${fit};background-position:center;background-repeat:no-repeat`,
    );
    Object.assign(place.attributes, { [MARKS.picture]: '' });
    if (!slot.backdrop) place.children.forEach(remove);
    return slot.backdrop ? place : filled(place);
  }

  const aspect = graphic.width / graphic.height;
  const holder = elementAt(page, parent);
  const fillsHolder =
    box.width > 0.85 * (holder.box.width - styleAt(page, parent).padding[1] - styleAt(page, parent).padding[3]) &&
    box.width > 120;
  const width = `width:${box.width}px;max-width:100%${fillsHolder ? ';min-width:100%' : ''}`;
  let size: string;
  if (leaf.role === 'logo' || (leaf.zone === 'footer' && slot.role === 'logo')) size = logoSize(graphic, box.height);
  else if (slot.backdrop) size = `width:100%;height:100%;aspect-ratio:${box.width}/${box.height};object-fit:cover`;
  else if (slot.role === 'icon' || leaf.role === 'icon') {
    const side = Math.min(
      Math.max(box.height, 16),
      96,
      old?.source === 'glyph' ? Math.max(1.15 * style.fontSize, Math.min(64, 0.4 * box.height)) : Infinity,
      slot.role === 'icon' ? Infinity : 64,
    );
    // A picture that was more than an icon stays large enough to make out.
    const height = Math.max(side, graphic.source === 'image' ? Math.min(shown.box.height, SMALLEST_PICTURE) : 0);
    size = `height:${height}px;width:${Math.round(height * Math.min(3, Math.max(1, aspect)))}px;max-width:none;object-fit:contain`;
    if (leaf.role === 'picture' && isRound(source.page, leaf))
      size += `;width:${height}px;object-fit:cover;border-radius:50%`;
  } else if (graphic.cutOut || (!isPhoto(graphic) && box.width > 2 * shown.box.width)) {
    const most = Math.round(Math.min(box.width, MOST_ENLARGEMENT * shown.box.width));
    const isItem = pathOf(layout, slot.id).some(({ repeat }) => repeat);
    const height = isItem
      ? `${Math.round(Math.min(box.height, (shown.box.height < 100 ? 1 : MOST_ENLARGEMENT) * shown.box.height))}px`
      : 'auto';
    size = `width:${most}px;max-width:100%;height:${height};max-height:${Math.max(box.height, 320)}px;object-fit:contain;border-radius:0;box-shadow:none${fillsHolder ? ';display:block;margin-inline:auto' : ''}`;
  } else {
    const isLone =
      !pathOf(layout, slot.id).some(({ role, box: item }) => role === 'item' && item.width < 0.6 * page.width) &&
      !style.borderRadius.includes('%');
    const crop = Math.abs(Math.log(aspect / (box.width / box.height)));
    const isFar = isLone
      ? crop > Math.log(old?.cutOut || !isPhoto(graphic) ? 1 : MOST_CROP)
      : !isPhoto(graphic) && crop > Math.log(MOST_CROP) / 2;
    // A wide slot would make a portrait taller than the screen.
    const narrowest = Math.max(0.8, box.width / Math.max(box.height, TALLEST));
    const ratio = isFar ? Math.max(aspect, narrowest).toFixed(3) : `${box.width}/${box.height}`;
    const fit = isFar && !isPhoto(graphic) ? 'contain' : 'cover';
    size =
      style.position === 'absolute'
        ? `width:${box.width}px;max-width:100%;height:${box.height}px;object-fit:${fit}`
        : `${width};height:auto;aspect-ratio:${ratio};object-fit:${fit}`;
    // A drawing's empty edges kept it clear of the text beside it.
    if (isLone && old?.cutOut && box.width > SMALLEST_DRAWING)
      size += ';box-sizing:border-box;padding-inline:min(24px,3vw)';
  }

  const picture = pictureOf(
    source,
    leaf,
    size,
    backdropOf(page, old?.source === 'glyph' ? slot.core : parent),
    old?.monochrome ? old.color : undefined,
  );
  if (old?.source === 'glyph' || old?.source === 'background') {
    // The element stays for its badge or border, without its own glyph.
    place.children.forEach(remove);
    append(
      addStyle(
        addClass(place, 'bs-no-glyph'),
        old.source === 'background'
          ? 'background-image:none;text-indent:0;width:auto;height:auto'
          : box.height > 2 * style.fontSize && box.width < 1.2 * box.height
            ? `display:inline-flex;align-items:center;justify-content:center;box-sizing:border-box;padding:0;width:${box.width}px;height:${box.height}px`
            : '',
      ),
      [picture],
    );
  } else {
    // The layout dimmed or tinted its own picture, which it knew.
    const flow = picture.name === 'span' && style.display === 'block' ? ';display:block' : '';
    const own = `${slot.backdrop ? '' : 'opacity:1;filter:none;'}${picture.attributes.style}${flow}`;
    Object.assign(picture.attributes, place.attributes.id && { id: place.attributes.id }, {
      style: place.name === 'img' ? (place.attributes.style ?? '') : '',
    });
    addStyle(
      addClass(picture, place.attributes.class ?? ''),
      style.position === 'absolute' && slot.role === 'icon' ? `${own};inset:0;margin:auto` : own,
    );
    if (place.parent?.name === 'picture') place.parent.children.filter((child) => child !== place).forEach(remove);
    picture.source = place.source;
    replace(place, [picture]);
  }
  return picture;
}

/** A slot's box. Those of one list that differ only by the captions under them take one height. */
function shapeOf(layout: RegionTree, slot: Region): Box {
  const [own, usual] = [slot.id, prototypeOf(layout, slot.id)].map(
    (id) => elementAt(layout.page, regionAt(layout, id).core).box,
  ) as [Box, Box];
  return own.width === usual.width && Math.abs(own.height - usual.height) < 0.15 * usual.height ? usual : own;
}
