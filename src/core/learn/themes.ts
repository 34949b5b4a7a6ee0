import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { ROUNDING } from './weights';

/** One principal component of the stated reasons. */
export interface Theme {
  /** The words with the largest projections on it, the largest first. */
  words: string[];
  /** Of the variance of all reasons, from 0 to 1. */
  share: number;
}

const MAX_THEMES = 3;
const MAX_WORDS = 6;
const MIN_REASONS = 3;
/** The decomposition takes cubic time, so it sees only the latest. */
const MAX_REASONS = 300;
/** A word that projects this much less than a theme's first word does not describe it. */
const MIN_PROJECTION = 0.3;
/** On the few reasons of one designer, inverse document frequency alone does not keep these down. */
const FILLERS = new Set('a an and are as at be for i in is it its of on or so that the they this to with'.split(' '));

const wordsOf = (reason: string): string[] =>
  [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(reason.toLowerCase())]
    .filter(({ isWordLike, segment }) => isWordLike && !FILLERS.has(segment))
    .map(({ segment }) => segment);

/** Latent semantic analysis (Deerwester et al., 1990), with the paper's weighting and normalisation. */
export function themesOf(reasons: readonly string[]): Theme[] {
  const documents = reasons
    .map(wordsOf)
    .filter((words) => words.length > 0)
    .slice(-MAX_REASONS);
  if (documents.length < MIN_REASONS) return [];
  const terms = [...new Set(documents.flat())];
  const rarities = terms.map((term) =>
    Math.log(1 + documents.length / documents.filter((words) => words.includes(term)).length),
  );
  const matrix = new Matrix(
    documents.map((words) => {
      const weights = terms.map((term, index) => words.filter((word) => word === term).length * rarities[index]!);
      const length = Math.hypot(...weights);
      return weights.map((weight) => weight / length);
    }),
  );
  // The singular vectors follow from the documents' Gram matrix, which is the smaller one.
  const gram = matrix.mmul(matrix.transpose());
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  return [...realEigenvalues.entries()]
    .filter(([, variance]) => variance > ROUNDING)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_THEMES)
    .map(([index, variance]) => {
      const projections = Matrix.rowVector(eigenvectorMatrix.getColumn(index)).mmul(matrix).getRow(0);
      const largest = projections.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
      const words = terms
        .map((term, place) => ({ term, strength: projections[place]! / largest }))
        .filter(({ strength }) => strength >= MIN_PROJECTION)
        .sort((a, b) => b.strength - a.strength);
      return { words: words.slice(0, MAX_WORDS).map(({ term }) => term), share: variance / documents.length };
    });
}
