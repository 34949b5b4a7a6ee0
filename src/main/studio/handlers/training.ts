import { lessonsOf } from '../../../core/learn/lessons';
import { isPin } from '../../../core/project/edit';
import type { trainingCalls } from '../../../preload/contract/training';
import { isTraining } from '../../learn/background';
import { examplesChanged } from '../../learn/record-pins';
import { exportTrainingSet, importTrainingSet } from '../../learn/training-files';
import { analyse, resetModel } from '../../learn/training';
import { chooseOpenPaths, chooseSavePath } from '../file-dialogs';
import type { Handlers } from '../ipc';

const KIND = 'training set';

export const trainingHandlers: Handlers<typeof trainingCalls> = {
  'training.overview': async (context) => {
    const [examples, models] = await Promise.all([
      context.library.read('listExamples'),
      context.library.read('listModels'),
    ]);
    return {
      examples: examples.map(({ id, name, savedAt, inUse, edits }) => ({
        id,
        name,
        savedAt,
        inUse,
        pins: edits.filter(isPin).length,
      })),
      models,
      lessons: lessonsOf(models.find((model) => model.inUse)?.change ?? {}),
      isTraining: isTraining(),
    };
  },
  'training.analysis': analyse,
  'training.use-model': (context, { version }) => context.library.write('switchModel', version),
  'training.use-example': async (context, { id, inUse }) => {
    await context.library.write('setExamplesInUse', inUse, id);
    examplesChanged.emit('change');
  },
  'training.reset': resetModel,
  'training.export': async (context, _, { window }) => {
    const path = await chooseSavePath(window, { name: 'bricolage-training', kind: KIND, extension: 'jsonl' });
    if (path) await exportTrainingSet(context, path);
    return path;
  },
  'training.import': async (context, _, { window }) => {
    const [path] = await chooseOpenPaths(window, { filters: [{ name: KIND, extensions: ['jsonl'] }] });
    if (!path) return null;
    const count = await importTrainingSet(context, path);
    examplesChanged.emit('change');
    return count;
  },
};
