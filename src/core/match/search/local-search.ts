import type { Assignment } from './assignment';
import { membersOf } from './forest';
import { NONE } from './problem';
import type { SearchState } from './search-state';
import { type Shortlist, shortlistOf } from './shortlist';
import { Trial } from './trial';

const SHORTLIST_LENGTH = 8;
/** About as many violations as moving one node can mend. A partner that is dearer than that is not worth trying. */
const SLACK_VIOLATIONS = 1.5;
/** Every node tries this many of its best partners, and further ones while the budget lasts. */
const MIN_RANKS = 2;
const CHOICE_BUDGET = 400;

/** Mends the structure that an assignment has ignored. Children move before their parents, which gain less. */
export function searchLocally(state: SearchState, assignment: Assignment): void {
  const { ancestryWeight, siblingWeight } = state.problem;
  const slack = SLACK_VIOLATIONS * (ancestryWeight + siblingWeight);
  const shortlist = shortlistOf(state, assignment, slack, SHORTLIST_LENGTH);
  const trial = new Trial(state, shortlist, assignment.columnPrices);
  const members = membersOf(state.content);

  moveNodes(state, shortlist, trial);
  for (let rank = 0; rank < MIN_RANKS || (rank < SHORTLIST_LENGTH && trial.choices < CHOICE_BUDGET); rank++) {
    for (let node = state.rows - 1; node >= 0; node--) {
      const place = shortlist.starts[node]! + rank;
      if (place < shortlist.starts[node + 1]!) moveFamily(node, shortlist.partners[place]!);
    }
  }
  moveNodes(state, shortlist, trial);

  /** One node at a time cannot take a card's picture, title and text to another card: each step breaks up a family. */
  function moveFamily(node: number, partner: number): void {
    if (state.partners[node] === partner) return;
    trial.begin(node);
    const target = state.layout.familyOf[partner]!;
    for (const sibling of members[state.content.familyOf[node]!]!) {
      if (mayJoin(state, shortlist, sibling, target)) trial.release(sibling);
    }
    trial.finish(partner);
  }
}

function moveNodes(state: SearchState, { starts }: Shortlist, trial: Trial): void {
  for (let node = state.rows - 1; node >= 0; node--) {
    if (starts[node] === starts[node + 1]) continue;
    trial.begin(node);
    trial.finish(trial.choiceOf(node, true));
  }
}

/** Whether a node is outside a layout family, and has one of its members on its shortlist. */
function mayJoin(state: SearchState, { starts, partners }: Shortlist, node: number, target: number): boolean {
  const { familyOf } = state.layout;
  if (state.partners[node] !== NONE && familyOf[state.partners[node]!] === target) return false;
  for (let place = starts[node]!; place < starts[node + 1]!; place++) {
    if (familyOf[partners[place]!] === target) return true;
  }
  return false;
}
