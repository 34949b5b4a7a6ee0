import { z } from 'zod';
import type { Lessons } from '../../core/learn/lessons';
import type { ModelVersion } from '../../core/learn/model';
import type { Statistics } from '../../core/learn/statistics';
import type { Theme } from '../../core/learn/themes';
import { call } from './call';

export interface ExampleSummary {
  id: string;
  name: string;
  savedAt: number;
  inUse: boolean;
  pins: number;
}

export interface TrainingOverview {
  examples: ExampleSummary[];
  models: ModelVersion[];
  /** Of the model in use. */
  lessons: Lessons;
  isTraining: boolean;
}

export interface TrainingAnalysis {
  own: Statistics;
  shipped: Statistics;
  themes: Theme[];
}

export const trainingCalls = {
  'training.overview': call(z.null()).returns<TrainingOverview>(),
  'training.analysis': call(z.null()).returns<TrainingAnalysis>(),
  /** Version 0 is the shipped model. */
  'training.use-model': call(z.object({ version: z.int().nonnegative() })).returns(),
  'training.use-example': call(z.object({ id: z.string(), inUse: z.boolean() })).returns(),
  'training.reset': call(z.null()).returns(),
  /** The path that was written, or null if the designer cancelled. */
  'training.export': call(z.null()).returns<string | null>(),
  /** How many examples were new, or null if the designer cancelled. */
  'training.import': call(z.null()).returns<number | null>(),
};

export interface TrainingEvents {
  'training.changed': null;
}
