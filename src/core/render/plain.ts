import { sum } from '../collections';
import { isBulky } from '../match/bulk';
import { leadOf } from '../match/lead';
import type { Fill } from '../plan/plan';
import { isPicture } from '../segment/fields';
import { regionAt } from '../segment/read';
import type { Region } from '../segment/region';
import { flatten } from './band';
import { addClass, addStyle, append, insertBefore, isTag, type Piece } from './dom';
import { figureOf, kitOf } from './kit/compose';
import { figureAmong, leadsItsRow, LEAST_FOR_COLUMNS, setBeside } from './kit/figure';
import { footerOf } from './kit/footer';
import { settingFor } from './kit/setting';
import { keepLead, marginUnder } from './lead';
import { isCentred } from './room';
import { fillSlot } from './slots';
import type { Stage } from './stage';
import type { Vessel } from './vessel';

const FEWEST_BESIDE = 5; // Words.
const BRIEF = 30; // Words that may stay centred beside a picture.
const [TEXT_GAP, BLOCK_GAP] = [20, 40]; // Pixels under a lead.
/** For a frame that loses its margins on a phone. */
const OFF_THE_EDGE = 'padding-inline:max(0px,50% - 50vw + 16px)';
const FROM_THE_START =
  '&&,&& *{text-align:start!important;margin-inline:0!important}&&::after,&& ::after{margin-inline:0}';

/** Sets a section in the kit, on its host's band and under its host's title. */
export function pourPlain(stage: Stage, fill: Fill, host: Region, vessel: Vessel, document: Vessel): void {
  const { source, layout, looks } = stage;
  const { frame, ground, width } = flatten(stage, host, vessel);
  const { written, rest } = writeLead(stage, fill, vessel, document);
  const title = leadOf(layout, host).find(({ role, zone }) => role === 'heading' || zone === 'footer');
  const centred = title ? isCentred(layout, title) : looks.centresTitles;
  const pictures = width >= LEAST_FOR_COLUMNS && host.zone === 'main' ? figureAmong(source.tree, rest) : [];
  // A title by itself stands over its picture.
  const isBare =
    rest.length === pictures.length &&
    written.size < 2 &&
    sum([...written.keys()], ({ wordCount }) => wordCount) < FEWEST_BESIDE;
  const figure = isBare ? [] : pictures;
  const lead = keepLead(stage, frame, [...written.values()].flat(), centred && !figure.length);
  const setting = settingFor(stage, rest, looks.at(ground, host), width, centred);
  if (host.zone === 'footer') {
    const footer = rest.length ? [footerOf(setting, rest, written.size > 0)] : [];
    return lead[0]
      ? insertBefore(
          lead[0],
          footer.map((kit) => addStyle(kit, `margin-bottom:${TEXT_GAP}px`)),
        )
      : append(frame, footer);
  }

  const parts = [...written.keys(), ...rest];
  const isBrief = sum(parts, ({ wordCount }) => wordCount) < BRIEF && !rest.some(({ role }) => role === 'form');
  const text = figure.length ? { ...setting, width: width / 2, centred: centred && isBrief } : setting;
  const others = rest.filter((part) => !figure.includes(part));
  const [first] = written.keys();
  const above = others.filter((part) => lead.length && part.id < first!.id && !isBulky(source.tree, part));
  const below = others.filter((part) => !above.includes(part));
  if (above.length) insertBefore(lead[0]!, [addStyle(kitOf(text, above), 'margin-block:0 12px')]);
  if (below.length) {
    const gap = below[0]!.repeat || isPicture(source.tree, below[0]!) ? BLOCK_GAP : TEXT_GAP;
    const padding = lead.length ? Math.max(0, gap - marginUnder(layout.page, lead.at(-1))) : 0;
    append(frame, [
      addStyle(
        kitOf(text, below),
        `margin-block:0;${OFF_THE_EDGE};padding-top:${Math.round(padding)}px;gap:${figure.length ? 18 : 28}px`,
      ),
    ]);
  }
  if (!figure.length) return;

  const picture = addStyle(figureOf({ ...text, centred: true }, figure), 'margin-block:28px 0');
  append(frame, [picture]);
  if (centred && !text.centred) for (const piece of lead.filter(isTag)) addClass(piece, looks.classOf(FROM_THE_START));
  setBeside(looks, frame, picture, leadsItsRow(source.page, figure[0]!), text.centred);
}

/** Fills the few slots that a plain section has. The rest of its parts are for the kit. */
function writeLead(
  stage: Stage,
  fill: Fill,
  vessel: Vessel,
  document: Vessel,
): { written: Map<Region, Piece[]>; rest: Region[] } {
  const written = new Map<Region, Piece[]>();
  const rest: Region[] = [];
  for (const placement of fill.placements.filter(({ kind }) => kind !== 'dropped')) {
    const part = regionAt(stage.source.tree, placement.content);
    const slot = placement.kind === 'slot' ? regionAt(stage.layout, placement.layout) : undefined;
    const pieces = slot ? fillSlot(stage, part, slot, vessel, document) : [];
    if (pieces.length) written.set(part, pieces);
    else if (!slot?.backdrop) rest.push(part);
  }
  return { written, rest };
}
