import type { Edge } from '../../../core/match/mapping';
import { isDoubtful } from './board';
import { deselect, select, zoomToSelection } from './selection';
import { selectedPlace, useEditor, type Editor, type Review } from './store';

/** As the paper's Collector did. */
const ANSWERS_PER_QUESTION = 5;

/** What is still to be looked at, the most doubtful first. */
export function reviewQueue({ board, review }: Pick<Editor, 'board' | 'review'>): Edge[] {
  const isOpen = ({ content }: Edge): boolean => {
    const link = board?.linkOf.get(content);
    return !!link && !link.pinned && link.how !== 'dropped' && !review?.seen.includes(content);
  };
  // A doubtful section comes before any part, since its answer decides theirs.
  const leads = ({ content }: Edge): number =>
    Number(board?.content.sections.includes(content) && isDoubtful(board.linkOf.get(content)));
  return (board?.mapping.edges ?? []).filter(isOpen).sort((a, b) => leads(b) - leads(a) || a.confidence - b.confidence);
}

export function toggleReview(): void {
  if (useEditor.getState().review) useEditor.setState({ review: undefined });
  else showNext({ seen: [], answerCount: 0, asksWhy: false });
}

/** Moves on from the selected region. Outside a review it does nothing. */
export function stepReview(step: 'answered' | 'skipped'): void {
  const editor = useEditor.getState();
  const [{ review }, place] = [editor, selectedPlace(editor)];
  if (!review) return;
  const answerCount = review.answerCount + (step === 'answered' ? 1 : 0);
  const seen = place?.side === 'content' ? [...new Set([...review.seen, place.id])] : review.seen;
  const asksWhy = step === 'answered' && answerCount % ANSWERS_PER_QUESTION === 0;
  if (asksWhy) useEditor.setState({ review: { seen, answerCount, asksWhy } });
  else showNext({ seen, answerCount, asksWhy });
}

function showNext(review: Review): void {
  useEditor.setState({ review, showsOnlyResult: false });
  const [next] = reviewQueue(useEditor.getState());
  if (!next) return deselect();
  select({ side: 'content', id: next.content });
  zoomToSelection();
}
