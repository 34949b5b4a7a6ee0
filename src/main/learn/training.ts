import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { app } from 'electron';
import type { ModelVersion } from '../../core/learn/model';
import type { TrainingAnalysis } from '../../preload/contract/training';
import type { Context } from '../context';
import { currentWeights } from './current-weights';
import type { PackedSet } from './packed';
import { SHIPPED_EXAMPLES } from './shipped-examples';
import { askTrainer } from './trainer';

const shippedPath = (): string => join(app.getAppPath(), SHIPPED_EXAMPLES);

const fingerprintOf = ({ examples }: PackedSet): string =>
  createHash('sha256').update(app.getVersion()).update(JSON.stringify(examples)).digest('hex');

/** Whether the examples in use are not those of the latest version. */
export async function isOutOfDate({ library }: Context): Promise<boolean> {
  const [set, models] = await Promise.all([library.read('getTrainingSet'), library.read('listModels')]);
  return set.examples.length > 0 && models.at(-1)?.fingerprint !== fingerprintOf(set);
}

/**
 * Trains a version on the examples in use, and puts it to use if it passes the adoption rule. With no examples it goes
 * back to the shipped model, and gives no version.
 */
export async function train(context: Context): Promise<ModelVersion | undefined> {
  const { library } = context;
  const set = await library.read('getTrainingSet');
  if (set.examples.length === 0) return void (await library.write('switchModel', 0));
  const fingerprint = fingerprintOf(set);
  const result = await askTrainer('retrain', set, shippedPath(), await currentWeights(context));
  // An undo or a reset in the meantime must not be overruled by a model that still holds what it took back.
  if (fingerprintOf(await library.read('getTrainingSet')) !== fingerprint) return train(context);
  const version = await library.write('saveModel', { ...result, fingerprint });
  return (await library.read('listModels')).find((model) => model.version === version);
}

/** Goes back to the shipped model and sets every example aside. Nothing is deleted. */
export async function resetModel({ library }: Context): Promise<void> {
  await library.write('setExamplesInUse', false);
  await library.write('switchModel', 0);
}

export async function analyse(context: Context): Promise<TrainingAnalysis> {
  const [set, weights] = await Promise.all([context.library.read('getTrainingSet'), currentWeights(context)]);
  return askTrainer('analyse', set, shippedPath(), weights);
}
