import { stat } from 'node:fs/promises';
import { FailureError, toResult } from '../../core/failure';
import type { Device, Snapshot } from '../../core/page/snapshot';
import { capturePage } from '../capture/capture-page';
import { resolveSource } from '../capture/source';
import type { Context } from '../context';
import type { Values } from './command';
import { progress, warn } from './output';
import type { MATCH_OPTIONS } from './pair-options';

/** Captures a page for a command, with its warnings on stderr. */
export async function capture(
  context: Context,
  source: string,
  { device, screenshot = false }: { device?: Device; screenshot?: boolean },
): Promise<Snapshot> {
  progress(`Capturing ${source}…`);
  const result = await toResult(() => capturePage(context, source, { device, screenshot }));
  if (!result.ok) {
    // A failure may name only the host, which both pages of a pair can share.
    const { message } = result.failure;
    throw new FailureError({
      ...result.failure,
      message: message.includes(source) ? message : `${source}: ${message}`,
    });
  }
  const snapshot = result.value;
  for (const warning of snapshot.warnings) warn(`warning: ${source}: ${warning}`);
  return snapshot;
}

export async function capturePair(
  context: Context,
  [contentSource, layoutSource]: readonly [string, string, ...string[]],
  options: Values<typeof MATCH_OPTIONS>,
): Promise<{ content: Snapshot; layout: Snapshot }> {
  const [content, layout] = await Promise.all([
    capture(context, contentSource, { device: options['content-device'] }),
    capture(context, layoutSource, { device: options['layout-device'] }),
  ]);
  return { content, layout };
}

/** A slip of the hand must not replace a client's page with a result. */
export async function refuseToOverwrite(output: string, sources: readonly string[]): Promise<void> {
  const identify = (path: string): Promise<string | undefined> =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev}:${ino}`,
      () => undefined,
    );
  const identifyPage = async (source: string): Promise<string | undefined> => {
    // A folder or a `file:` address names a file too. A source that names nothing fails when it is captured.
    const resolved = await resolveSource(source).catch(() => undefined);
    return identify(resolved?.kind === 'file' ? resolved.path : source);
  };
  const target = await identify(output);
  if (!target || !(await Promise.all(sources.map(identifyPage))).includes(target)) return;
  throw new FailureError({
    code: 'cli.would-overwrite',
    message: `${output} is one of the pages to read, so it was not overwritten. Choose another name for the result.`,
    actions: [],
  });
}
