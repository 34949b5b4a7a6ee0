import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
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
  const target = await identify(output);
  if (!target) return;
  const paths = (await Promise.all(sources.map(pathsOf))).flat();
  if (!(await Promise.all(paths.map(identify))).includes(target)) return;
  throw new FailureError({
    code: 'cli.would-overwrite',
    message: `${output} holds a page that is to be read, so it was not overwritten. Choose another name for the result.`,
    actions: [],
  });
}

/** A page's file, however it was named, and its folder, which an export as a folder would replace whole. */
async function pathsOf(source: string): Promise<string[]> {
  // A source that names nothing fails when it is captured.
  const resolved = await resolveSource(source).catch(() => undefined);
  return resolved?.kind === 'file' ? [resolved.path, dirname(resolved.path)] : [source];
}
