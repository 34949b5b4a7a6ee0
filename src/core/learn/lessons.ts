import { labelOf, SECTION } from '../match/features';
import type { Weights } from '../match/mapping';

/** What a change of weights says of the designer, in plain words. */
export interface Lessons {
  /** Absent when nothing has changed. */
  summary?: string;
  /** The strongest first; its strength is 1. */
  details: { sentence: string; strength: number }[];
}

const MAX_DETAILS = 6;
/** Smaller changes decide next to nothing. */
const MIN_CHANGE = 0.01;

/** Of the strongest change. A weaker one is a side effect, and no headline. */
const MIN_HEADLINE_STRENGTH = 0.4;

const rolesIn = (id: string): string[] | undefined => /role\.(\w+)>(\w+)$/.exec(id)?.slice(1);
const ROLE_NAMES: Record<string, string> = { meta: 'dates and bylines', navigation: 'menus', prose: 'running text' };
const nameOf = (role: string): string =>
  ROLE_NAMES[role] ?? (/^(text|code|media|search)$/.test(role) ? role : `${role}s`);

function topicOf(id: string): string {
  const label = labelOf(id.replace(SECTION, ''));
  const scope = id.startsWith(SECTION) && !label.includes('section') ? ' when matching sections' : '';
  return label[0]!.toLowerCase() + label.slice(1) + scope;
}

function sentenceOf(id: string, amount: number): string {
  const [from, to] = rolesIn(id) ?? [];
  if (!from || !to) return `You care ${amount > 0 ? 'more' : 'less'} about ${topicOf(id)}.`;
  const place = from === to ? 'slots of their own kind' : `slots for ${nameOf(to)}`;
  return `You put ${nameOf(from)} into ${place} ${amount > 0 ? 'less' : 'more'} often.`;
}

export function lessonsOf(change: Weights): Lessons {
  const strongest = Object.entries(change)
    .filter(([, amount]) => Math.abs(amount) >= MIN_CHANGE)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  if (!strongest[0]) return { details: [] };
  const most = Math.abs(strongest[0][1]);
  const details = strongest
    .slice(0, MAX_DETAILS)
    .map(([id, amount]) => ({ sentence: sentenceOf(id, amount), strength: Math.abs(amount) / most }));
  const [more, less] = [1, -1].map(
    (sign) => strongest.find(([id, amount]) => !rolesIn(id) && sign * amount >= MIN_HEADLINE_STRENGTH * most)?.[0],
  );
  return {
    summary: more && less ? `You care more about ${topicOf(more)} than about ${topicOf(less)}.` : details[0]!.sentence,
    details,
  };
}
