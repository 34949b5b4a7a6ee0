import { filled } from './arrays';
import { NONE } from './problem';

/** The family of a leaf's children. It stays empty, so that counting needs no test for leaves. */
const NO_FAMILY = 0;

/** One side of a problem, as families: the paper's sibling groups. Each root is a family of its own. */
export interface Forest {
  parents: Int32Array;
  /** By node. */
  familyOf: number[];
  childFamilyOf: number[];
  familyCount: number;
}

export function forestOf(parents: Int32Array): Forest {
  const familyOf = filled(parents.length, NO_FAMILY);
  const childFamilyOf = filled(parents.length, NO_FAMILY);
  let familyCount = NO_FAMILY + 1;
  for (let node = 0; node < parents.length; node++) {
    const parent = parents[node]!;
    if (parent !== NONE && childFamilyOf[parent] === NO_FAMILY) childFamilyOf[parent] = familyCount++;
    familyOf[node] = parent === NONE ? familyCount++ : childFamilyOf[parent]!;
  }
  return { parents, familyOf, childFamilyOf, familyCount };
}

/** The nodes of each family. */
export function membersOf({ familyOf, familyCount }: Forest): number[][] {
  const members: number[][] = [];
  for (let family = 0; family < familyCount; family++) members.push([]);
  for (let node = 0; node < familyOf.length; node++) members[familyOf[node]!]!.push(node);
  return members;
}
