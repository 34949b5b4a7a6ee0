import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { temporaryFolder, testContext } from '../testing';
import { firstTables } from './001-first-tables';

test('an older project keeps its name, pages, settings and edits, and has nothing to undo', async () => {
  const dataDir = temporaryFolder();
  new Sqlite(join(dataDir, 'library.sqlite'))
    .exec(
      `${firstTables}
      PRAGMA user_version = 1;
      INSERT INTO snapshots VALUES ('a', 0, '', x''), ('b', 0, '', x'');
      INSERT INTO projects VALUES ('p', 'Pitch', 'a', 'b', '{}', '{"placeholders":true}', '{}', NULL, 5, NULL),
        ('q', 'Fresh', 'b', 'a', '{}', '{}', '{}', NULL, 4, NULL);
      INSERT INTO project_edits VALUES ('p', 1, '{"kind":"second"}'), ('p', 0, '{"kind":"first"}');`,
    )
    .close();
  const { library } = testContext(dataDir);
  expect(await library.read('getProject', 'p')).toMatchObject({
    name: 'Pitch',
    document: {
      content: 'a',
      layout: 'b',
      settings: { placeholders: true },
      edits: [{ kind: 'first' }, { kind: 'second' }],
    },
  });
  expect(await library.read('getProjectHistory', 'p')).toEqual({ position: 0, past: [], future: [] });
  expect(await library.read('listProjects')).toMatchObject([{ editCount: 2 }, { name: 'Fresh', editCount: 0 }]);
});
