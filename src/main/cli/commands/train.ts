import { lessonsOf } from '../../../core/learn/lessons';
import { VERDICTS, type Comparison, type ModelVersion } from '../../../core/learn/model';
import { counted, percent } from '../../../core/words';
import type { Context } from '../../context';
import { resetModel, train } from '../../learn/training';
import { exportTrainingSet, importTrainingSet } from '../../learn/training-files';
import { defineCommand, UsageError } from '../command';
import { print, printJson } from '../output';

interface Outcome {
  lines: string[];
  json: unknown;
}

export const trainCommand = defineCommand({
  name: 'train',
  summary: 'Retrain the model on your corrections',
  operands: [],
  options: {
    import: { value: 'FILE', help: 'Add the examples in a JSON Lines file, then retrain' },
    export: { value: 'FILE', help: 'Write the examples in use as JSON Lines' },
    list: { help: 'List the model versions' },
    use: { value: 'VERSION', help: 'Roll back or forward to a version; 0 is the shipped model' },
    reset: { help: 'Go back to the shipped model and set every example aside' },
    json: { help: 'Print the outcome as JSON' },
  },
  async run(context, { options }) {
    const actions = (['import', 'export', 'list', 'use', 'reset'] as const).filter(
      (name) => options[name] !== undefined,
    );
    if (actions.length > 1) throw new UsageError(`--${actions[0]} and --${actions[1]} cannot be given together.`);
    if (options.use !== undefined && !/^\d+$/.test(options.use)) {
      throw new UsageError(`--use takes a version number, not "${options.use}".`);
    }

    let outcome: Outcome;
    if (options.export !== undefined) {
      const examples = await exportTrainingSet(context, options.export);
      outcome = { lines: [`Wrote ${counted(examples, 'example')} to ${options.export}`], json: { examples } };
    } else if (options.list || options.reset || options.use !== undefined) {
      if (options.reset) await resetModel(context);
      if (options.use !== undefined) await context.library.write('switchModel', Number(options.use));
      outcome = await listVersions(context);
    } else {
      if (options.import !== undefined) await importTrainingSet(context, options.import);
      const model = await train(context);
      const nothing = 'There are no corrections to learn from, so the shipped model is in use.';
      outcome = { lines: model ? describe(model) : [nothing], json: model ?? null };
    }
    if (options.json) printJson(outcome.json);
    else outcome.lines.forEach(print);
  },
});

async function listVersions(context: Context): Promise<Outcome> {
  const models = await context.library.read('listModels');
  const line = (inUse: boolean, text: string): string => `${inUse ? '*' : ' '} ${text}`;
  const lines = models.map((model) => line(model.inUse, headlineOf(model)));
  return { lines: [line(!models.some(({ inUse }) => inUse), 'Version 0: the shipped model.'), ...lines], json: models };
}

const headlineOf = ({ version, pins, examples, verdict }: ModelVersion): string =>
  `Version ${version}: ${counted(pins, 'correction')} in ${counted(examples, 'example')}. ${VERDICTS[verdict]}`;

function describe(model: ModelVersion): string[] {
  const row = (label: string, scores?: Comparison): string[] =>
    scores ? [`  ${label.padEnd(22)}${percent(scores.before)} → ${percent(scores.after)}`] : [];
  const { summary } = lessonsOf(model.change);
  return [
    headlineOf(model),
    ...row('Your corrections', model.own),
    ...row('Your held-out pairs', model.heldOut),
    ...row('Shipped examples', model.shipped),
    ...(summary ? [summary] : []),
  ];
}
