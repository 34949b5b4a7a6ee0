import type { Rgba } from '../../core/page/page';
import type { Device } from '../../core/page/snapshot';
import type { HouseStyle } from '../../core/report/house-style';
import type { FaultKind } from '../../core/report/report';
import type { Paint } from './paints';
import type { Block, Run } from './survey';

export interface Fault {
  kind: FaultKind;
  /** The text node or element at fault, by which a fault is known again after a repair. */
  subject: Node;
  /** The nearest box that is laid out. */
  block: Block;
  /** How bad it is; about 1 for each phrase that is spoilt. */
  weight: number;
  run?: Run;
  /** What it collides with or lies under. */
  other?: Block;
  /** For unreadable text. */
  reading?: Reading;
  /** For what touches the edge of a band. */
  edge?: Edge;
  /** Worth a try at repair, and not worth the designer's attention. */
  tolerable?: boolean;
}

export interface Edge {
  band: Block;
  side: 'top' | 'bottom';
  /** The colour that ends here, when the edge is a seam within the band. */
  color?: string;
  /** The space to add, where it is known. */
  lack?: number;
  /** The space belongs outside the box, which is a panel or a title. */
  isOutside?: boolean;
}

export interface Reading {
  ink: Rgba;
  backdrop: Rgba;
  /** The contrast that it should have. */
  wanted: number;
  /** The picture that it lies on. */
  picture?: Paint;
}

/** What a page is held to. */
export interface Standards {
  device: Device;
  house: HouseStyle;
  /** The brand's colours replaced the layout's, so the layout's own pairings vouch for nothing. */
  recolored: boolean;
  /** Hidden on purpose, because the phone menu holds their content. */
  excused: Element[];
}

export const faultOf = (kind: FaultKind, run: Run, weight: number, more?: Partial<Fault>): Fault => ({
  kind,
  subject: run.node,
  block: run.block,
  run,
  weight,
  ...more,
});
