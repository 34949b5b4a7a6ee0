import { readFileSync } from 'node:fs';
import { FailureError } from '../../core/failure';
import { fromJsonLines, toJsonLines } from '../../core/learn/json-lines';
import { knowledgeOf, sampleOf, type Knowledge } from '../../core/learn/knowledge';
import type { Retraining } from '../../core/learn/model';
import { pairMaker, pairsOf, type Pair } from '../../core/learn/pair';
import { retrain } from '../../core/learn/retrain';
import { SHIPPED_WEIGHTS } from '../../core/learn/shipped';
import { statisticsOf, type Statistics } from '../../core/learn/statistics';
import { themesOf } from '../../core/learn/themes';
import type { Weights } from '../../core/match/mapping';
import { isPin } from '../../core/project/edit';
import type { TrainingAnalysis } from '../../preload/contract/training';
import { codeOf } from '../files/disk-failure';
import { serveMethods } from '../workers/remote';
import { pack, unpack, type PackedSet } from './packed';
import { readExamples } from './shipped-examples';

/** The statistics are of the latest examples, which keeps the Training screen quick. */
const MAX_ANALYSED = 60;

let knowledge: Knowledge | undefined;
let shippedStatistics: Statistics | undefined;

const knowledgeAt = (path: string): Knowledge =>
  (knowledge ??= knowledgeOf(SHIPPED_WEIGHTS, pairsOf(readExamples(path))));

const unpackPairs = ({ pages, examples }: PackedSet): Pair[] => examples.map(pairMaker((id) => unpack(pages[id]!)));

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : (error as Error).message;
    throw new FailureError({
      code: 'learn.cannot-read',
      message: `Could not read ${path}: ${cause}.`,
      actions: ['choose-another'],
    });
  }
}

const methods = {
  retrain: (set: PackedSet, shippedPath: string, inUse: Weights): Retraining =>
    retrain(unpackPairs(set), knowledgeAt(shippedPath), inUse),

  analyse: ({ pages, examples }: PackedSet, shippedPath: string, inUse: Weights): TrainingAnalysis => ({
    own: statisticsOf(unpackPairs({ pages, examples: examples.slice(-MAX_ANALYSED) }), inUse),
    shipped: (shippedStatistics ??= statisticsOf(sampleOf(knowledgeAt(shippedPath).pairs), SHIPPED_WEIGHTS)),
    themes: themesOf(examples.flatMap(({ edits }) => edits.filter(isPin).flatMap(({ reason }) => reason ?? []))),
  }),

  encode: ({ pages, examples }: PackedSet): string => toJsonLines({ pages: mapValues(pages, unpack), examples }),

  decode(path: string): PackedSet {
    const { pages, examples } = fromJsonLines(readText(path));
    return { pages: mapValues(pages, pack), examples };
  },
};

export type TrainerMethods = typeof methods;

serveMethods(methods);
