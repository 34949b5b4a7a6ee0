import { finishAnimations } from '../settle/loading';
import { findBackdropFaults } from './backdrops';
import {
  findBrokenName,
  findCrowdedMenus,
  findCutPictures,
  findOutgrownPictures,
  findSpills,
  findStretched,
  findTextOnMedia,
} from './box-faults';
import { findAtEdges } from './edge-faults';
import { type Fault, faultOf, type Standards } from './fault';
import { findCramped } from './gap-faults';
import { CONTENT_PICTURE, type Run, type Survey, surveyPage } from './survey';
import { findClipped, findOutsideMargins, findOverlaps, findSqueezed, isOutOfSight } from './text-faults';

const UNREACHABLE_WEIGHT = 30; // More than all else that can be wrong with a text, so showing it is always a gain.

export interface Check {
  survey: Survey;
  faults: Fault[];
}

/** Everything that is wrong with the page at its present width. */
export async function checkPage(standards: Standards): Promise<Check> {
  finishAnimations();
  const survey = surveyPage();
  const runs = visibleRuns(survey);
  const faults = [
    ...findUnreachable(survey, standards),
    ...findSpills(survey),
    ...runs.flatMap(
      (run) =>
        findClipped(run, survey) ?? findSqueezed(run, standards) ?? findOutsideMargins(run, survey, standards) ?? [],
    ),
    ...findOverlaps(runs),
    ...findTextOnMedia(survey, runs),
    ...findBrokenName(runs),
    ...findStretched(survey),
    ...findCutPictures(survey),
    ...findOutgrownPictures(survey),
    ...findCrowdedMenus(survey),
    ...findAtEdges(survey, runs),
    ...findCramped(survey, runs),
    ...(await findBackdropFaults(survey, runs, standards)),
  ];
  return { survey, faults };
}

export const visibleRuns = (survey: Survey): Run[] => survey.runs.filter((run) => !isOutOfSight(run, survey));

export function textsIn(element: Element, skipped = 'svg,style,select,textarea'): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (/[\p{L}\p{N}]/u.test(text.data) && !text.parentElement!.closest(skipped)) texts.push(text);
  }
  return texts;
}

function findUnreachable(survey: Survey, { excused }: Standards): Fault[] {
  const hidden = survey.hidden.flatMap((element) => {
    const block = survey.blocks.get(element.parentElement!);
    const pictures = element.matches(CONTENT_PICTURE) ? [element] : element.querySelectorAll(CONTENT_PICTURE);
    const subjects = block ? [...textsIn(element), ...pictures] : [];
    return subjects.map((subject): Fault => ({
      kind: 'unreachable',
      subject,
      block: block!,
      weight: UNREACHABLE_WEIGHT,
    }));
  });
  const outOfSight = survey.runs
    .filter((run) => /[\p{L}\p{N}]/u.test(run.node.data) && isOutOfSight(run, survey))
    .map((run) => faultOf('unreachable', run, UNREACHABLE_WEIGHT));
  // A form's labels are often for screen readers alone, and a sub-menu is reached through its parent.
  return [...hidden, ...outOfSight].filter(
    ({ subject }) =>
      !subject.parentElement!.closest('label,legend,.bs-submenu') && !excused.some((part) => part.contains(subject)),
  );
}
