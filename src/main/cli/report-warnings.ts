import { DROP_LABELS, FAULT_LABELS, type Report } from '../../core/report/report';
import { counted } from '../../core/words';
import { warn } from './output';

/** One line for each kind of thing in a result that someone should look at before it goes to a client. */
export function warnOfReport(output: string, { dropped, stillWrong }: Report): void {
  const entries = [
    ...dropped
      .filter(({ why }) => why !== 'repeated' && why !== 'decoration')
      .map(({ why, excerpt }) => ({ label: DROP_LABELS[why], excerpt })),
    ...stillWrong.map(({ kind, device, excerpt }) => ({ label: `${FAULT_LABELS[kind]} (${device})`, excerpt })),
  ];
  for (const [label, group] of Map.groupBy(entries, ({ label }) => label)) {
    const example = group.find(({ excerpt }) => excerpt)?.excerpt;
    warn(`warning: ${output}: ${label}: ${counted(group.length, 'place')}${example ? `, such as "${example}"` : ''}`);
  }
}
