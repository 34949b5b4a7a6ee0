import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { electronBinary } from '../../bin/electron-binary.js';
import { expect, test as base } from '../support';
import { drive } from './driver';
import { CONTENT_SITE, LAYOUT_SITE } from './pages';

export { expect };

type Driver = ReturnType<typeof drive>;

export const test = base.extend<{ sites: Record<'content' | 'layout', string>; start: Driver; editor: Driver }>({
  sites: async ({ serve }, use) =>
    use({ content: (await serve(CONTENT_SITE)).url, layout: (await serve(LAYOUT_SITE)).url }),
  /** The studio on its first screen. An uncaught error in the window fails the test. */
  async start({ studio }, use) {
    const errors = [];
    studio.page.on('pageerror', (error) => errors.push(error.stack));
    await use(drive(studio));
    expect(errors).toEqual([]);
  },
  /** The studio with the bakery's content open in the rocket firm's layout. */
  async editor({ start, sites }, use) {
    await start.open(sites.content, sites.layout);
    await use(start);
  },
});

/** Opens the SQLite file in another process, and gives the value of an expression in `db` and `sql`. */
function inLibrary(dataDir: string, sql: string, expression: string) {
  const script = `const [file, sql] = process.argv.slice(1);
    const db = new (require('better-sqlite3'))(file);
    console.log(JSON.stringify(${expression}))`;
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return JSON.parse(
    execFileSync(electronBinary(), ['-e', script, join(dataDir, 'library.sqlite'), sql], { env }).toString(),
  );
}

/** One column of a query. */
export const column = (dataDir: string, sql: string) => inLibrary(dataDir, sql, 'db.prepare(sql).pluck().all()');

export const execute = (dataDir: string, sql: string) => inLibrary(dataDir, sql, 'db.prepare(sql).run()');

export const PRESENT_STEPS = 'projects p JOIN project_steps s ON project = id AND s.position = p.position';

export const savedEdits = (dataDir: string) =>
  column(dataDir, `SELECT edits FROM ${PRESENT_STEPS}`).flatMap((edits) => JSON.parse(edits));
