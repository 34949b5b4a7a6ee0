import { firstTables } from './001-first-tables';
import { projectSteps } from './002-project-steps';

/** SQL, in order. A library's `user_version` is how many it has had. One that has shipped is never edited. */
export const MIGRATIONS: readonly string[] = [firstTables, projectSteps];
