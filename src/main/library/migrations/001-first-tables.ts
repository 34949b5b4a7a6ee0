// Clean-up keeps a snapshot while a foreign key points at it, and an asset while any text value holds its path.
export const firstTables = `
  CREATE TABLE snapshots (
    id TEXT PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    assets TEXT NOT NULL,
    deflated_json BLOB NOT NULL
  ) STRICT;

  CREATE TABLE clean_ups (at INTEGER NOT NULL) STRICT;

  CREATE TABLE recent_pages (
    snapshot TEXT PRIMARY KEY REFERENCES snapshots,
    summary TEXT NOT NULL,
    used_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE projects (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    content TEXT NOT NULL REFERENCES snapshots,
    layout TEXT NOT NULL REFERENCES snapshots,
    covers TEXT NOT NULL,
    settings TEXT NOT NULL,
    weights TEXT NOT NULL,
    view TEXT,
    saved_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  CREATE TABLE project_edits (
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    position INTEGER NOT NULL,
    edit TEXT NOT NULL,
    PRIMARY KEY (project, position)
  ) STRICT;

  CREATE TABLE project_results (
    project TEXT PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
    made_from TEXT NOT NULL,
    result TEXT NOT NULL
  ) STRICT;

  CREATE TABLE skeletons (id TEXT PRIMARY KEY, deflated_json BLOB NOT NULL) STRICT;

  CREATE TABLE examples (
    id TEXT PRIMARY KEY,
    content TEXT NOT NULL REFERENCES skeletons,
    layout TEXT NOT NULL REFERENCES skeletons,
    edits TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    in_use INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE models (
    version INTEGER PRIMARY KEY,
    trained_at INTEGER NOT NULL,
    result TEXT NOT NULL,
    in_use INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE designs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    removed_at INTEGER,
    swatch BLOB NOT NULL,
    census BLOB NOT NULL,
    device TEXT NOT NULL,
    starter TEXT UNIQUE,
    source TEXT NOT NULL,
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    tags TEXT NOT NULL,
    typefaces TEXT NOT NULL,
    palette TEXT NOT NULL,
    thumbnail TEXT NOT NULL,
    snapshot_id TEXT NOT NULL REFERENCES snapshots,
    outline BLOB NOT NULL
  ) STRICT;
  CREATE INDEX designs_by_url ON designs (url);
  CREATE INDEX designs_by_snapshot ON designs (snapshot_id);
`;
