// Clean-up keeps a snapshot while a foreign key points at it, and an asset while any text value holds its path.
export const firstTables = `
  CREATE TABLE snapshots (
    id TEXT PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    assets TEXT NOT NULL,
    deflated_json BLOB NOT NULL
  ) STRICT;

  CREATE TABLE clean_ups (at INTEGER NOT NULL) STRICT;
`;
