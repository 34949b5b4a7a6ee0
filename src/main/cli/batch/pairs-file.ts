import { readFile } from 'node:fs/promises';
import { FailureError } from '../../../core/failure';

export interface Pair {
  id: string;
  content: string;
  layout: string;
}

/** A pair that cannot be run, which does not stop the others. */
export interface BadPair {
  id: string;
  error: string;
}

export async function readPairs(path: string): Promise<(Pair | BadPair)[]> {
  const refuse = (cause: string): never => {
    const message = `${path} ${cause}. It should hold a JSON list of {"id", "content", "layout"}.`;
    throw new FailureError({ code: 'cli.bad-pairs', message, actions: [] });
  };
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    refuse(code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`),
  );
  let entries: unknown;
  try {
    // TextDecoder drops the byte order mark that some editors write.
    entries = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    refuse(`is not JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  if (!Array.isArray(entries)) return refuse('is not a list');
  const taken = new Set<string>();
  return entries.map((entry, index) => pairOf(entry ?? {}, index, taken));
}

function pairOf(entry: Record<string, unknown>, index: number, taken: Set<string>): Pair | BadPair {
  const { content, layout } = entry;
  const id = typeof entry.id === 'number' ? String(entry.id) : entry.id;
  if (typeof id !== 'string' || !id) return { id: `pair ${index + 1}`, error: 'It has no "id".' };
  if (/[/\\\p{Cc}]/u.test(id))
    return { id, error: 'Its "id" names a file, so it cannot hold a slash or a control character.' };
  // Most Mac and Windows disks take two names that differ in case for one.
  if (taken.has(id.toLowerCase())) return { id, error: 'An earlier pair has the same "id".' };
  taken.add(id.toLowerCase());
  if (typeof content !== 'string') return { id, error: 'It has no "content".' };
  if (typeof layout !== 'string') return { id, error: 'It has no "layout".' };
  return { id, content, layout };
}
