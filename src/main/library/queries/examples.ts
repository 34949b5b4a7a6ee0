import { deflateSync, inflateSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import type { Example, TrainingSet } from '../../../core/learn/example';
import type { Skeleton } from '../../../core/learn/skeleton';

export interface SavedExample extends Example {
  name: string;
  savedAt: number;
  /** False once it is set aside: it is kept, and teaches nothing. */
  inUse: boolean;
}

/** Adds or replaces examples, and tells how many were new or different. One with no edits is removed. */
export function saveExamples(db: Database, { pages, examples }: TrainingSet, name: string): number {
  const addPage = db.prepare('INSERT INTO skeletons (id, deflated_json) VALUES (?, ?)');
  const hasPage = db.prepare('SELECT 1 FROM skeletons WHERE id = ?');
  const remove = db.prepare('DELETE FROM examples WHERE id = ?');
  const upsert = db.prepare(
    `INSERT INTO examples (id, content, layout, edits, name, saved_at, in_use) VALUES (?, ?, ?, ?, ?, ?, 1)
     ON CONFLICT (id) DO UPDATE
     SET content = excluded.content, layout = excluded.layout, edits = excluded.edits,
       saved_at = excluded.saved_at, in_use = 1
     WHERE edits != excluded.edits`,
  );
  let changes = 0;
  for (const { id, content, layout, edits } of examples) {
    if (edits.length === 0) {
      changes += remove.run(id).changes;
      continue;
    }
    for (const page of [content, layout]) {
      if (!hasPage.get(page)) addPage.run(page, deflateSync(JSON.stringify(pages[page])));
    }
    changes += upsert.run(id, content, layout, JSON.stringify(edits), name, Date.now()).changes;
  }
  db.exec('DELETE FROM skeletons WHERE id NOT IN (SELECT content FROM examples UNION SELECT layout FROM examples)');
  return changes;
}

/** The oldest first. */
export function listExamples(db: Database): SavedExample[] {
  return db
    .prepare<[], Omit<SavedExample, 'edits' | 'inUse'> & { edits: string; inUse: number }>(
      'SELECT id, content, layout, edits, name, saved_at AS savedAt, in_use AS inUse FROM examples ORDER BY rowid',
    )
    .all()
    .map((row) => ({ ...row, edits: JSON.parse(row.edits) as Example['edits'], inUse: row.inUse === 1 }));
}

/** The examples, with each page as deflated JSON: that passes between threads in no time, where objects would not. */
export interface PackedTrainingSet {
  pages: Record<string, Uint8Array>;
  examples: SavedExample[];
}

export function getPackedTrainingSet(db: Database): PackedTrainingSet {
  const pages = db.prepare<[], [string, Buffer]>('SELECT id, deflated_json FROM skeletons').raw().all();
  return { pages: Object.fromEntries(pages), examples: listExamples(db) };
}

export function getTrainingSet(db: Database): TrainingSet {
  const { pages, examples } = getPackedTrainingSet(db);
  const unpack = (deflated: Uint8Array): Skeleton => JSON.parse(inflateSync(deflated).toString()) as Skeleton;
  return { pages: Object.fromEntries(Object.entries(pages).map(([id, page]) => [id, unpack(page)])), examples };
}

/** With no id, every example. */
export function setExamplesInUse(db: Database, inUse: boolean, id?: string): void {
  db.prepare('UPDATE examples SET in_use = ? WHERE id = coalesce(?, id)').run(Number(inUse), id ?? null);
}
