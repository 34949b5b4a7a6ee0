import type { editorCalls, ExportForm } from '../../../preload/contract/editor';
import { exportPage } from '../../export/export-page';
import { finishProject, withArranger } from '../../projects/workbench';
import { chooseSavePath } from '../file-dialogs';
import type { Handlers } from '../ipc';

const FORMS: Record<ExportForm, { kind: string; extension?: string }> = {
  html: { kind: 'Web page', extension: 'html' },
  folder: { kind: 'Folder' },
  zip: { kind: 'ZIP archive', extension: 'zip' },
  png: { kind: 'Picture', extension: 'png' },
};

export const editorHandlers: Handlers<typeof editorCalls> = {
  'editor.arrange': (context, state) => withArranger(context, state, (ask) => ask('arrange', state.document)),
  'editor.draft': async (context, state) =>
    (await withArranger(context, state, (ask) => ask('draft', state.document))).html,
  'editor.finish': (context, state, { signal }) => finishProject(context, state, signal),
  'editor.candidates': (context, state) =>
    withArranger(context, state, (ask) => ask('candidates', state.document, state.region)),
  'editor.export': async (context, state, { window, signal }) => {
    const { name } = await context.library.read('getProject', state.id);
    const path = await chooseSavePath(window, { name, ...FORMS[state.form] });
    if (!path) return null;
    const { html } = await finishProject(context, state, signal);
    signal.throwIfAborted();
    await exportPage(context, html, path);
    return path;
  },
};
