import { NONE } from './problem';

/** The family of a leaf's children. It stays empty, so that counting needs no test for leaves. */
export const NO_FAMILY = 0;

/** One side of a problem, as families: the paper's sibling groups. Each root is a family of its own. */
export interface Forest {
  parents: Int32Array;
  /** By node. */
  familyOf: number[];
  childFamilyOf: number[];
  /** By family; a family comes after that of its head. The head is the members' parent, or `NONE`. */
  members: number[][];
  heads: number[];
}

export function forestOf(parents: Int32Array): Forest {
  const forest: Forest = { parents, familyOf: [], childFamilyOf: [], members: [[]], heads: [NONE] };
  for (let node = 0; node < parents.length; node++) {
    const parent = parents[node]!;
    let family = parent === NONE ? NO_FAMILY : forest.childFamilyOf[parent]!;
    if (family === NO_FAMILY) {
      family = forest.heads.push(parent) - 1;
      forest.members.push([node]);
      if (parent !== NONE) forest.childFamilyOf[parent] = family;
    } else {
      forest.members[family]!.push(node);
    }
    forest.familyOf.push(family);
    forest.childFamilyOf.push(NO_FAMILY);
  }
  return forest;
}

/** Appends a family's members and all of their descendants. */
export function collectDescendants(forest: Forest, family: number, into: number[]): number[] {
  let next = into.length;
  for (const member of forest.members[family]!) into.push(member);
  for (; next < into.length; next++) {
    for (const child of forest.members[forest.childFamilyOf[into[next]!]!]!) into.push(child);
  }
  return into;
}

/** A plain array, because a typed one takes longer to allocate than a small problem takes to solve. */
export function filled(length: number, value: number): number[] {
  const values = new Array<number>(length);
  for (let index = 0; index < length; index++) values[index] = value;
  return values;
}
