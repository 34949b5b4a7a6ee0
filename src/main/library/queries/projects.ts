import type { Database } from 'better-sqlite3';
import { FailureError } from '../../../core/failure';
import type { ProjectDocument, ProjectView } from '../../../core/project/document';
import type { Edit } from '../../../core/project/edit';
import type { Covers, Finished, Project, ProjectSummary } from '../../../core/project/project';

const KEPT_FOR_UNDO_MS = 24 * 60 * 60 * 1000;

type Row = Record<'id' | 'name' | 'content' | 'layout' | 'settings' | 'weights', string> & { view: string | null };

export function insertProject(db: Database, { id, name, document, weights, view }: Project, covers: Covers): void {
  db.prepare(
    `INSERT INTO projects (id, name, content, layout, covers, settings, weights, view, saved_at)
     VALUES (?, ?, ?, ?, '{}', '{}', ?, ?, 0)`,
  ).run(id, name, document.content, document.layout, JSON.stringify(weights), view && JSON.stringify(view));
  saveProjectDocument(db, id, document, covers);
}

export function saveProjectDocument(db: Database, id: string, document: ProjectDocument, covers: Covers): void {
  const { changes } = db
    .prepare('UPDATE projects SET content = ?, layout = ?, covers = ?, settings = ?, saved_at = ? WHERE id = ?')
    .run(document.content, document.layout, JSON.stringify(covers), JSON.stringify(document.settings), Date.now(), id);
  if (changes === 0) throw missingProject();
  db.prepare('DELETE FROM project_edits WHERE project = ?').run(id);
  const insert = db.prepare('INSERT INTO project_edits (project, position, edit) VALUES (?, ?, ?)');
  document.edits.forEach((edit, position) => insert.run(id, position, JSON.stringify(edit)));
}

export function getProject(db: Database, id: string): Project {
  const row = db.prepare<[string], Row>('SELECT * FROM projects WHERE id = ? AND deleted_at IS NULL').get(id);
  if (!row) throw missingProject();
  const edits = db
    .prepare<[string], string>('SELECT edit FROM project_edits WHERE project = ? ORDER BY position')
    .pluck()
    .all(id)
    .map((edit) => JSON.parse(edit) as Edit);
  return {
    id,
    name: row.name,
    document: { content: row.content, layout: row.layout, edits, settings: JSON.parse(row.settings) },
    weights: JSON.parse(row.weights),
    view: JSON.parse(row.view ?? 'null'),
  };
}

export function listProjects(db: Database): ProjectSummary[] {
  return db
    .prepare<[], ProjectSummary & { covers: string }>(
      `SELECT id, name, covers, saved_at AS savedAt,
         (SELECT count(*) FROM project_edits WHERE project = projects.id) AS editCount
       FROM projects WHERE deleted_at IS NULL ORDER BY saved_at DESC`,
    )
    .all()
    .map((row) => ({ ...row, covers: JSON.parse(row.covers) as Covers }));
}

export function renameProject(db: Database, id: string, name: string): void {
  db.prepare('UPDATE projects SET name = ? WHERE id = ?').run(name, id);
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
