import type { alternativesCalls } from '../../../preload/contract/alternatives';
import { exportPitch } from '../../alternatives/export-pitch';
import { pourAlternatives } from '../../alternatives/pour-alternatives';
import { chooseSavePath } from '../file-dialogs';
import { emit, type Handlers } from '../ipc';

export const alternativesHandlers: Handlers<typeof alternativesCalls> = {
  'alternatives.pour': async (context, { round, content, count, filter }, caller) =>
    pourAlternatives(context, await context.library.read('getSnapshot', content), {
      ...caller,
      count,
      filter,
      keepsStarters: true,
      onResult: (alternative) => emit(caller.window, 'alternatives.poured', { round, alternative }),
    }),
  async 'alternatives.export-pitch'(context, { content: id, directions, format }, caller) {
    const content = await context.library.read('getSnapshot', id);
    const name = `${content.metadata.title} pitch`.trim();
    const path = await chooseSavePath(caller.window, { name, kind: 'pitch sheet', extension: format });
    if (path) await exportPitch(context, { content, directions, path }, caller);
    return path;
  },
};
