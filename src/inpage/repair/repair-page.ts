import { MARKS } from '../../core/plan/marks';
import { type Check, checkPage } from '../check/check-page';
import type { Fault, Standards } from '../check/fault';
import type { Patch, Patches } from './patches';
import type { Repair } from './repair';
import { REPAIRS } from './repairs';

const MAX_PASSES = 2; // One repair can bring about a fault that an earlier one in the list mends.
const MIN_GAIN = 0.01;

export interface Outcome extends Check {
  repaired: { fault: Fault; label: string }[];
}

interface Attempt {
  fault: Fault;
  patches: Patch[];
}

/** Tries each repair on all the faults that it fits, measures again, and keeps it only where it helped. */
export async function repairPage(patches: Patches, standards: Standards): Promise<Outcome> {
  let check = await checkPage(standards);
  const repaired: Outcome['repaired'] = [];
  const tried = new Map<Repair, Set<Node>>(REPAIRS.map((repair) => [repair, new Set()]));

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    for (const repair of REPAIRS) {
      const attempts = check.faults
        .filter(({ tolerable }) => !tolerable || repair.isGentle)
        .filter(({ kind, subject }) => repair.kinds.includes(kind) && !tried.get(repair)!.has(subject))
        .map((fault) => ({ fault, patches: repair.propose(fault, check.survey, standards) }))
        .filter((attempt) => attempt.patches.length);
      if (!attempts.length) continue;
      for (const { fault } of attempts) tried.get(repair)!.add(fault.subject);

      patches.add(patchesOf(attempts));
      let after = await checkPage(standards);
      const helped = whichHelped(attempts, check.faults, after.faults);
      if (helped.length < attempts.length) {
        patches.remove(patchesOf(attempts.filter((attempt) => !helped.includes(attempt))));
        if (!helped.length) continue;
        after = await checkPage(standards);
      }
      if (total(after.faults) > total(check.faults) - MIN_GAIN) {
        patches.remove(patchesOf(helped));
        continue;
      }
      repaired.push(...helped.map(({ fault }) => ({ fault, label: repair.label })));
      check = after;
    }
  }
  return { ...check, repaired };
}

const patchesOf = (attempts: Attempt[]): Patch[] => attempts.flatMap(({ patches }) => patches);
const total = (faults: Fault[] = []): number => faults.reduce((sum, { weight }) => sum + weight, 0);

/** An attempt helped when its own fault lessened and its section as a whole got better. */
function whichHelped(attempts: Attempt[], before: Fault[], after: Fault[]): Attempt[] {
  const sectionOf = ({ subject }: Fault): Element | null =>
    (subject instanceof Element ? subject : subject.parentElement!).closest(`[${MARKS.section}]`);
  const [sectionsBefore, sectionsAfter] = [Map.groupBy(before, sectionOf), Map.groupBy(after, sectionOf)];
  const bySubject = Map.groupBy(after, ({ subject }) => subject);
  return attempts.filter(({ fault }) => {
    const remaining = total(bySubject.get(fault.subject)?.filter(({ kind }) => kind === fault.kind));
    const section = sectionOf(fault);
    return (
      remaining < fault.weight - MIN_GAIN && total(sectionsAfter.get(section)) < total(sectionsBefore.get(section))
    );
  });
}
