import { FailureError } from '../../core/failure';

const FULL = 'the disk is full. Free some space and try again';
const FORBIDDEN = 'you have no permission to write there. Choose another place';
const NOT_A_FOLDER = 'part of that path is a file, not a folder. Choose another place';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  SQLITE_FULL: FULL,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  SQLITE_READONLY: FORBIDDEN,
  SQLITE_CANTOPEN: FORBIDDEN,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOENT: 'its folder cannot be made. Choose another place',
  EISDIR: 'that is a folder. Give a file name',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
  SQLITE_IOERR: 'the disk reported an error. Check that it is connected and has free space',
  SQLITE_BUSY: 'another program is holding it. Close that program and try again',
};

/** A system or SQLite error's code, without SQLite's extended part (`SQLITE_IOERR_WRITE`). */
export function codeOf(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return code.split('_', 2).join('_');
}

/** Puts an error from writing `path` into words. An error that is not the disk's comes back as it is. */
export function explainWriteError(error: unknown, path: string): unknown {
  const cause = CAUSES[codeOf(error)];
  if (!cause) return error;
  return new FailureError({
    code: cause === FULL ? 'disk.full' : 'disk.cannot-write',
    message: `Could not write ${path}: ${cause}.`,
    actions: ['retry'],
  });
}
