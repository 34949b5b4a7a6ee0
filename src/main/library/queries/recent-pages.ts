import type { Database } from 'better-sqlite3';
import type { PageSummary } from '../../../core/page/summary';

const KEPT_PAGES = 12;

export function rememberPage(db: Database, page: PageSummary): void {
  db.prepare(`DELETE FROM recent_pages WHERE summary ->> 'source' = ? AND summary ->> 'device' = ?`).run(
    page.source,
    page.device,
  );
  db.prepare('INSERT OR REPLACE INTO recent_pages (snapshot, summary, used_at) VALUES (?, ?, ?)').run(
    page.id,
    JSON.stringify(page),
    Date.now(),
  );
  db.prepare(
    'DELETE FROM recent_pages WHERE rowid NOT IN (SELECT rowid FROM recent_pages ORDER BY used_at DESC LIMIT ?)',
  ).run(KEPT_PAGES);
}

export function listRecentPages(db: Database): PageSummary[] {
  const summaries = db.prepare<[], string>('SELECT summary FROM recent_pages ORDER BY used_at DESC').pluck().all();
  return summaries.map((summary) => JSON.parse(summary) as PageSummary);
}
