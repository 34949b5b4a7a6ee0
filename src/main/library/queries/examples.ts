import type { Database } from 'better-sqlite3';
import type { Example } from '../../../core/learn/example';
import type { PackedSet } from '../../learn/packed';

export interface SavedExample extends Example {
  name: string;
  savedAt: number;
  /** False once it is set aside: it is kept, and teaches nothing. */
  inUse: boolean;
}

/** Adds or replaces examples, and tells how many were new or different. One with no edits is removed. */
export function saveExamples(db: Database, { pages, examples }: PackedSet, name: string): number {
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
      if (!hasPage.get(page)) addPage.run(page, pages[page]);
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

/** The examples in use, the oldest first. */
export function getTrainingSet(db: Database): PackedSet {
  const pages = db.prepare<[], [string, Buffer]>('SELECT id, deflated_json FROM skeletons').raw().all();
  const examples = listExamples(db).filter(({ inUse }) => inUse);
  return {
    pages: Object.fromEntries(pages),
    examples: examples.map(({ id, content, layout, edits }) => ({ id, content, layout, edits })),
  };
}

/** With no id, every example. */
export function setExamplesInUse(db: Database, inUse: boolean, id?: string): void {
  db.prepare('UPDATE examples SET in_use = ? WHERE id = coalesce(?, id)').run(Number(inUse), id ?? null);
}
