import type { FaultKind } from '../../core/report/report';
import type { Fault, Standards } from '../check/fault';
import type { Block, Survey } from '../check/survey';
import type { Declarations, Patch } from './patches';

export interface Repair {
  /** For the report. */
  label: string;
  kinds: FaultKind[];
  /** Mild enough to use on a fault that could be left. */
  isGentle?: boolean;
  /** No patches when it does not fit the case. */
  propose(fault: Fault, survey: Survey, standards: Standards): Patch[];
}

export const patchAll = (blocks: Block[], declarations: Declarations): Patch[] =>
  blocks.map(({ element }) => ({ element, declarations }));

export const px = (length: number): string => `${Math.round(length)}px`;

export const IN_FLOW: Declarations = { position: 'relative', inset: 'auto', transform: 'none' };
