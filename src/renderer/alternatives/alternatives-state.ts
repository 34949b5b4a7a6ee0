import { create } from 'zustand';
import { type Alternative, rankAlternatives } from '../../core/alternatives/alternative';
import type { DesignFilter } from '../../core/distance/design';
import type { PageSummary } from '../../core/page/summary';
import { api, onEvent } from '../bridge/api';
import { runJob, runSave } from '../shell/jobs';
import { toast } from '../shell/toasts';

interface AlternativesState {
  /** The page that the results were made from. */
  content?: PageSummary;
  /** The best first. */
  results: Alternative[];
  /** The layouts of the results that are ticked. */
  picked: string[];
  /** How many results are still to come. */
  awaited: number;
  round: number;
}

export const useAlternatives = create<AlternativesState>(() => ({ results: [], picked: [], awaited: 0, round: 0 }));

onEvent('alternatives.poured', ({ round, alternative }) =>
  useAlternatives.setState((state) => {
    if (round !== state.round) return state;
    // Two entries of the gallery may be the very same page.
    const others = state.results.filter(({ layout }) => layout !== alternative.layout);
    return { results: rankAlternatives([...others, alternative]), awaited: state.awaited - 1 };
  }),
);

export async function makeAlternatives(content: PageSummary, count: number, filter: DesignFilter): Promise<void> {
  await runJob('Making alternatives', async (job) => {
    const round = useAlternatives.getState().round + 1;
    useAlternatives.setState({ content, results: [], picked: [], awaited: count, round });
    try {
      const failures = await api('alternatives.pour', { round, content: content.id, count, filter }, job);
      for (const message of failures) toast({ message, tone: 'error' });
    } finally {
      useAlternatives.setState({ awaited: 0 });
    }
  });
}

export function togglePicked(layout: string): void {
  useAlternatives.setState(({ picked }) => ({
    picked: picked.includes(layout) ? picked.filter((other) => other !== layout) : [...picked, layout],
  }));
}

export async function exportPitch(
  content: PageSummary,
  directions: Alternative[],
  format: 'html' | 'pdf',
): Promise<void> {
  await runSave('Making the pitch sheet', (job) =>
    api('alternatives.export-pitch', { content: content.id, directions, format }, job),
  );
}
