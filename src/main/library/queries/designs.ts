import type { Database } from 'better-sqlite3';
import type { Comparable, Descriptor, Sketch } from '../../../core/distance/descriptor';
import { cleanTags, type Design, type DesignFilter } from '../../../core/distance/design';
import { CENSUS_BYTES } from '../../../core/distance/layout-distance';
import type { Outline } from '../../../core/distance/outline';
import { rankDesigns, type Ranking, type RankOptions } from '../../../core/distance/rank';
import { FailureError } from '../../../core/failure';
import { dataVersion } from './changes';

export type NewDesign = Omit<Design, 'id'> & Descriptor & { url: string };

const ID_BYTES = 4;
const UNDO_MS = 24 * 60 * 60 * 1000;

/** A page that is already there is brought up to date, and keeps its id and its tags. Its snapshot must be saved. */
export function saveDesign(db: Database, design: NewDesign): number {
  const { tags, palette, typefaces } = design;
  const known = db
    .prepare<NewDesign, { id: number; tags: string }>(
      `SELECT id, tags FROM designs WHERE url = @url AND device = @device AND (source = @source OR snapshot_id = @snapshotId)`,
    )
    .get(design);
  const { lastInsertRowid } = db
    .prepare(
      `REPLACE INTO designs (id, swatch, census, device, starter, source, url, title, tags, typefaces, palette, thumbnail, snapshot_id, outline)
       VALUES (@id, @swatch, @census, @device, @starter, @source, @url, @title, @tags, @typefaces, @palette, @thumbnail, @snapshotId, @outline)`,
    )
    .run({
      ...design,
      id: known?.id ?? null,
      tags: JSON.stringify(cleanTags([...(JSON.parse(known?.tags ?? '[]') as string[]), ...tags])),
      palette: JSON.stringify(palette),
      typefaces: JSON.stringify(typefaces),
    });
  return Number(lastInsertRowid);
}

/** In the order of `ids`, without those that are gone. */
export function getDesigns(db: Database, ids: number[]): Design[] {
  const select = db.prepare<[number], Record<keyof Design, string>>(
    `SELECT id, snapshot_id AS snapshotId, source, title, device, starter, thumbnail, tags, palette, typefaces
     FROM designs WHERE id = ? AND removed_at IS NULL`,
  );
  return ids.flatMap((id) => {
    const row = select.get(id);
    if (!row) return [];
    const [tags, palette, typefaces] = [row.tags, row.palette, row.typefaces].map((json) => JSON.parse(json));
    return { ...row, tags, palette, typefaces } as unknown as Design;
  });
}

/** The designer's own pages, the newest first, then the starters by name. */
function selectDesigns<Value>(db: Database, column: string, filter: DesignFilter): Value[] {
  const words = filter.search?.split(/\s+/).filter(Boolean) ?? [];
  const conditions = [
    'removed_at IS NULL',
    filter.device && 'device = @device',
    filter.tag && 'EXISTS (SELECT 1 FROM json_each(tags) WHERE value = @tag)',
    filter.origin && `starter IS ${filter.origin === 'starter' ? 'NOT NULL' : 'NULL'}`,
    ...words.map(() => `concat_ws(' ', title, iif(starter IS NULL, source, ''), tags, typefaces) GLOB ?`),
  ];
  return db
    .prepare<unknown[], Value>(
      `SELECT ${column} FROM designs WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY starter, id DESC`,
    )
    .pluck()
    .all(...words.map(anyCaseGlob), filter);
}

/** SQLite's LIKE folds the case of ASCII letters only. */
function anyCaseGlob(word: string): string {
  const letters = [...word].map((letter) =>
    letter === '^' ? letter : `[${letter.toLowerCase()}${letter.toUpperCase()}]`,
  );
  return `*${letters.join('').replaceAll('[]]]', ']')}*`;
}

/** Reads the sketches too, so that a list on show is ready to be ranked. */
export function listDesignIds(db: Database, filter: DesignFilter): number[] {
  return listSketches(db, filter).map(({ id }) => id);
}

const lastRead = new WeakMap<Database, { key: string; sketches: (Sketch & { id: number })[] }>();

/** The last answer is kept until any connection writes, since reading takes as long as ranking. */
export function listSketches(db: Database, filter: DesignFilter): (Sketch & { id: number })[] {
  const key = JSON.stringify([filter, dataVersion(db), db.prepare('SELECT total_changes()').pluck().get()]);
  if (lastRead.get(db)?.key !== key) lastRead.set(db, { key, sketches: readSketches(db, filter) });
  return lastRead.get(db)!.sketches;
}

function readSketches(db: Database, filter: DesignFilter): (Sketch & { id: number })[] {
  // Read as text and decoded into one buffer: a buffer for each blob takes longer than the ranking does.
  const rows = selectDesigns<string>(db, `format('%08x', id) || hex(census) || hex(swatch)`, filter);
  const bytes = Buffer.from(rows.join(''), 'hex');
  const view = (start: number, end: number): Uint8Array =>
    new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
  let end = 0;
  return rows.map((row) => {
    const [start, census] = [end, end + ID_BYTES];
    end += row.length / 2;
    return {
      id: bytes.readUInt32BE(start),
      census: view(census, census + CENSUS_BYTES),
      swatch: view(census + CENSUS_BYTES, end),
    };
  });
}

/** Runs beside the data, so that no descriptor crosses a thread and no window waits. */
export function rankGallery(db: Database, from: Comparable, filter: DesignFilter, options: RankOptions): Ranking {
  const outline = db.prepare<[number], Outline>('SELECT outline FROM designs WHERE id = ?').pluck();
  return rankDesigns(from, listSketches(db, filter), (id) => outline.get(id)!, options);
}

export function findDescriptor(db: Database, snapshotId: string): Comparable | undefined {
  return db
    .prepare<[string], Comparable>('SELECT swatch, census, outline FROM designs WHERE snapshot_id = ?')
    .get(snapshotId);
}

/** The most used first. */
export function countTags(db: Database): { tag: string; count: number }[] {
  return db
    .prepare<[], { tag: string; count: number }>(
      `SELECT value AS tag, count(*) AS count FROM designs, json_each(tags) WHERE removed_at IS NULL
       GROUP BY value ORDER BY count DESC, value`,
    )
    .all();
}

export function tagDesign(db: Database, id: number, tags: string[]): void {
  if (db.prepare('UPDATE designs SET tags = ? WHERE id = ?').run(JSON.stringify(cleanTags(tags)), id).changes) return;
  throw new FailureError({ code: 'gallery.gone', message: 'That design is no longer in the gallery.', actions: [] });
}

/** A removed design waits a day for undo. A starter's row stays, so that it is not installed again. */
export function removeDesign(db: Database, id: number, now: number): void {
  db.prepare('DELETE FROM designs WHERE starter IS NULL AND removed_at < ?').run(now - UNDO_MS);
  db.prepare('UPDATE designs SET removed_at = ? WHERE id = ?').run(now, id);
}

export function restoreDesign(db: Database, id: number): void {
  db.prepare('UPDATE designs SET removed_at = NULL WHERE id = ?').run(id);
}

export function restoreStarters(db: Database): void {
  db.exec('UPDATE designs SET removed_at = NULL WHERE starter IS NOT NULL');
}

export function installedStarters(db: Database): string[] {
  return db.prepare<[], string>('SELECT starter FROM designs WHERE starter IS NOT NULL').pluck().all();
}
