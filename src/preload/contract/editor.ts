import { z } from 'zod';
import type { Candidate } from '../../core/match/mapping';
import { documentSchema } from '../../core/project/document';

import type { Finished } from '../../core/project/project';
import { call } from './call';

/** The document comes along, so that showing a change need not wait for saving it. */
const state = z.object({ id: z.string(), document: documentSchema });

export type EditorState = z.infer<typeof state>;

const form = z.enum(['html', 'folder', 'zip', 'png']);

export type ExportForm = z.infer<typeof form>;

export const editorCalls = {
  /** An outline. As JSON it crosses three threads far faster than its thousands of objects would. */
  'editor.arrange': call(state).returns<string>(),
  /** The page's HTML before repairs. */
  'editor.draft': call(state).returns<string>(),
  'editor.finish': call(state).returns<Finished>(),
  'editor.candidates': call(state.extend({ region: z.int().nonnegative() })).returns<Candidate[]>(),
  /** The path written, or null if the designer cancelled. */
  'editor.export': call(state.extend({ form })).returns<string | null>(),
};
