import { z } from 'zod';
import { FailureError } from '../failure';
import { editSchema } from '../project/edit-schema';
import { teachingEdits, type TrainingSet } from './example';
import { skeletonSchema } from './skeleton';

const id = z.string().regex(/^[\w-]+$/);

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('page'), id, skeleton: skeletonSchema }),
  z.object({ type: z.literal('example'), id, content: id, layout: id, edits: z.array(editSchema) }),
]);

type Line = z.infer<typeof lineSchema>;

/** A line for each page that the examples use, then a line for each example. */
export function toJsonLines({ pages, examples }: TrainingSet): string {
  const used = new Set(examples.flatMap(({ content, layout }) => [content, layout]));
  const lines: Line[] = [
    ...[...used].map((id) => ({ type: 'page' as const, id, skeleton: pages[id]! })),
    ...examples.map(({ id, content, layout, edits }) => ({ type: 'example' as const, id, content, layout, edits })),
  ];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function fromJsonLines(text: string): TrainingSet {
  const set: TrainingSet = { pages: {}, examples: [] };
  for (const [index, json] of text.split('\n').entries()) {
    if (!json.trim()) continue;
    const line = parseLine(json, index);
    if (line.type === 'page') {
      set.pages[line.id] = line.skeleton;
      continue;
    }
    const { type: _, ...example } = line;
    const missing = [example.content, example.layout].find((page) => !Object.hasOwn(set.pages, page));
    if (missing) throw badLine(index, `no earlier line holds its page "${missing}"`);
    const edits = teachingEdits(example.edits);
    if (edits.length > 0) set.examples.push({ ...example, edits });
  }
  return set;
}

function parseLine(json: string, index: number): Line {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw badLine(index, 'it is not JSON');
  }
  const parsed = lineSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const isNewer = path.join() === 'skeleton,version';
  throw badLine(
    index,
    isNewer ? 'it is from another version of the studio' : `${path.join('.') || 'the line'}: ${message}`,
  );
}

function badLine(index: number, cause: string): FailureError {
  return new FailureError({
    code: 'learn.bad-training-set',
    message: `Line ${index + 1} of the training set cannot be read (${cause}). Nothing was imported.`,
    actions: ['choose-another'],
  });
}
