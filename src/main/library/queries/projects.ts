import type { Database } from 'better-sqlite3';
import { FailureError } from '../../../core/failure';
import type { ProjectView } from '../../../core/project/document';
import {
  MAX_UNDO_STEPS,
  type Covers,
  type Finished,
  type History,
  type Project,
  type ProjectSummary,
  type SavedStep,
  type Step,
} from '../../../core/project/project';

const KEPT_FOR_UNDO_MS = 24 * 60 * 60 * 1000;
const PRESENT_STEPS = 'projects JOIN project_steps USING (position) WHERE project = id AND deleted_at IS NULL';

type StepRow = Record<'name' | 'content' | 'layout' | 'settings' | 'edits', string> & { position: number };
type Row = StepRow & { weights: string; view: string | null };

const stepOf = ({ name, content, layout, edits, settings }: StepRow): Step => ({
  name,
  document: { content, layout, edits: JSON.parse(edits), settings: JSON.parse(settings) },
});

export function insertProject(db: Database, { id, name, document, weights, view }: Project, covers: Covers): void {
  db.prepare(`INSERT INTO projects (id, covers, weights, view, saved_at) VALUES (?, '{}', ?, ?, 0)`).run(
    id,
    JSON.stringify(weights),
    view && JSON.stringify(view),
  );
  saveProjectStep(db, { id, name, document, position: 0, last: 0 }, covers);
}

/** Makes a step the present one, whether it is new, undone to or redone. */
export function saveProjectStep(db: Database, { id, name, document, position, last }: SavedStep, covers: Covers): void {
  const { changes } = db
    .prepare('UPDATE projects SET position = ?, covers = ?, saved_at = ? WHERE id = ?')
    .run(position, JSON.stringify(covers), Date.now(), id);
  if (changes === 0) throw missingProject();
  const { content, layout, settings, edits } = document;
  db.prepare(
    `INSERT OR REPLACE INTO project_steps (project, position, name, content, layout, settings, edits)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
  ).run(id, position, name, content, layout, JSON.stringify(settings), JSON.stringify(edits));
  db.prepare('DELETE FROM project_steps WHERE project = ? AND position NOT BETWEEN ? AND ?').run(
    id,
    position - MAX_UNDO_STEPS,
    Math.max(position, last),
  );
}

function presentRow(db: Database, id: string): Row {
  const row = db.prepare<[string], Row>(`SELECT * FROM ${PRESENT_STEPS} AND id = ?`).get(id);
  if (!row) throw missingProject();
  return row;
}

export function getProject(db: Database, id: string): Project {
  const row = presentRow(db, id);
  return { id, ...stepOf(row), weights: JSON.parse(row.weights), view: JSON.parse(row.view ?? 'null') };
}

export function getProjectHistory(db: Database, id: string): History {
  const { position } = presentRow(db, id);
  const rows = db.prepare<[string], StepRow>('SELECT * FROM project_steps WHERE project = ? ORDER BY position').all(id);
  return {
    position,
    past: rows.filter((row) => row.position < position).map(stepOf),
    future: rows.filter((row) => row.position > position).map(stepOf),
  };
}

export function listProjects(db: Database): ProjectSummary[] {
  return db
    .prepare<[], ProjectSummary & { covers: string }>(
      `SELECT id, name, covers, saved_at AS savedAt, json_array_length(edits) AS editCount
       FROM ${PRESENT_STEPS} ORDER BY saved_at DESC`,
    )
    .all()
    .map((row) => ({ ...row, covers: JSON.parse(row.covers) as Covers }));
}

export function saveProjectView(db: Database, id: string, view: ProjectView): void {
  db.prepare('UPDATE projects SET view = ? WHERE id = ?').run(JSON.stringify(view), id);
}

export function setProjectDeleted(db: Database, id: string, deleted: boolean): void {
  db.prepare('UPDATE projects SET deleted_at = ? WHERE id = ?').run(deleted ? Date.now() : null, id);
}

export function purgeDeletedProjects(db: Database, now: number): void {
  db.prepare('DELETE FROM projects WHERE deleted_at < ?').run(now - KEPT_FOR_UNDO_MS);
}

export function saveProjectResult(db: Database, id: string, madeFrom: string, result: Finished): void {
  db.prepare('INSERT OR REPLACE INTO project_results (project, made_from, result) VALUES (?, ?, ?)').run(
    id,
    madeFrom,
    JSON.stringify(result),
  );
}

export function findProjectResult(db: Database, id: string, madeFrom: string): Finished | undefined {
  const result = db
    .prepare<[string, string], string>('SELECT result FROM project_results WHERE project = ? AND made_from = ?')
    .pluck()
    .get(id, madeFrom);
  return result === undefined ? undefined : (JSON.parse(result) as Finished);
}

function missingProject(): FailureError {
  return new FailureError({ code: 'project.missing', message: 'That project has been deleted.', actions: [] });
}
