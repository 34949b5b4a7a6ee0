// A project becomes its steps of undo, and the position of the present one.
export const projectSteps = `
  CREATE TABLE project_steps (
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    content TEXT NOT NULL REFERENCES snapshots,
    layout TEXT NOT NULL REFERENCES snapshots,
    settings TEXT NOT NULL,
    edits TEXT NOT NULL,
    PRIMARY KEY (project, position)
  ) STRICT;

  INSERT INTO project_steps
  SELECT id, 0, name, content, layout, settings,
    (SELECT json_group_array(json(edit) ORDER BY position) FROM project_edits WHERE project = id)
  FROM projects;

  DROP TABLE project_edits;
  ALTER TABLE projects DROP COLUMN name;
  ALTER TABLE projects DROP COLUMN content;
  ALTER TABLE projects DROP COLUMN layout;
  ALTER TABLE projects DROP COLUMN settings;
  ALTER TABLE projects ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
`;
