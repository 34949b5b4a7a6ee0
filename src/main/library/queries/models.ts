import type { Database } from 'better-sqlite3';
import { FailureError } from '../../../core/failure';
import type { ModelVersion, Retraining } from '../../../core/learn/model';
import type { Weights } from '../../../core/match/mapping';

/** What the model in use adds to the shipped weights. */
export function getLearnedChange(db: Database): Weights {
  const json = db.prepare<[], string>("SELECT result ->> 'change' FROM models WHERE in_use").pluck().get();
  return json ? (JSON.parse(json) as Weights) : {};
}

/** The oldest first. */
export function listModels(db: Database): ModelVersion[] {
  return db
    .prepare<[], { version: number; trainedAt: number; result: string; inUse: number }>(
      'SELECT version, trained_at AS trainedAt, result, in_use AS inUse FROM models ORDER BY version',
    )
    .all()
    .map(({ result, ...row }) => ({ ...(JSON.parse(result) as ModelVersion), ...row, inUse: row.inUse === 1 }));
}

/** Keeps a new version, and puts it to use if it was adopted. */
export function saveModel(db: Database, result: Retraining & { fingerprint: string }): number {
  const insert = db.prepare('INSERT INTO models (trained_at, result, in_use) VALUES (?, ?, 0)');
  const version = Number(insert.run(Date.now(), JSON.stringify(result)).lastInsertRowid);
  if (result.verdict === 'adopted') switchModel(db, version);
  return version;
}

/** Version 0 is the shipped model. */
export function switchModel(db: Database, version: number): void {
  if (version !== 0 && !db.prepare('SELECT 1 FROM models WHERE version = ?').get(version)) {
    throw new FailureError({
      code: 'learn.no-such-version',
      message: `There is no model version ${version}. Choose one from the list of versions.`,
      actions: ['choose-another'],
    });
  }
  db.prepare('UPDATE models SET in_use = (version = ?)').run(version);
}
