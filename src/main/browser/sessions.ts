import { randomUUID } from 'node:crypto';
import { session, type Session } from 'electron';

/** An in-memory session that grants no permission and starts no download. Electron never frees one, so reuse it. */
export function createGuardedSession(): Session {
  const guarded = session.fromPartition(randomUUID());
  guarded.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  guarded.setPermissionCheckHandler(() => false);
  guarded.on('will-download', (event) => event.preventDefault());
  return guarded;
}
