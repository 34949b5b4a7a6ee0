import { createHash } from 'node:crypto';
import { version } from '../../../package.json';
import { fromOutline } from '../../core/project/outline';
import type { Finished } from '../../core/project/project';
import type { EditorState } from '../../preload/contract/editor';
import type { Context } from '../context';
import { finishDraft } from '../finish/finish-draft';
import { connect, type Remote } from '../workers/remote';
import type { Arranger } from './arranger';
import createArranger from './arranger?nodeWorker';
import { pairOf } from './snapshots';

let loaded: string | undefined;
const arranger = connect<Arranger>(() => createArranger({}).on('exit', () => (loaded = undefined)));

/** Hands the worker this project's pages, if it has others. `work` must make its calls before it awaits anything. */
export async function withArranger<Value>(
  context: Context,
  { id, document }: EditorState,
  work: (ask: Remote<Arranger>) => Promise<Value>,
): Promise<Value> {
  const key = [id, document.content, document.layout].join();
  if (loaded !== key) {
    const [pair, { weights }] = await Promise.all([pairOf(context, document), context.library.read('getProject', id)]);
    // If the worker dies now, the calls of `work` fail too, and say why.
    if (loaded !== key) arranger('load', pair, weights).catch(() => {});
    loaded = key;
  }
  return work(arranger);
}

/** The checked and repaired page. It is kept, so that what is reopened or exported is what was last seen. */
export async function finishProject(context: Context, state: EditorState, signal: AbortSignal): Promise<Finished> {
  const { id, document } = state;
  const madeFrom = createHash('sha256')
    .update(JSON.stringify([version, document]))
    .digest('hex');
  const kept = await context.library.read('findProjectResult', id, madeFrom);
  if (kept) return kept;

  const [outline, draft] = await withArranger(context, state, (ask) =>
    Promise.all([ask('arrange', document), ask('draft', document)]),
  );
  const pair = await pairOf(context, document);
  const { edits, settings } = document;
  const arrangement = fromOutline(outline, pair);
  const { html, report } = await finishDraft(context, {
    draft,
    arrangement,
    content: pair.content,
    edits,
    settings,
    signal,
  });
  // A full disk must not keep the designer from exporting to another one.
  context.library.write('saveProjectResult', id, madeFrom, { html, report }).catch(() => {});
  return { html, report };
}
