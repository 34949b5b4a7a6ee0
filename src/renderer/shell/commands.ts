import { useEffect, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { COMMAND_IDS, commandOf, type CommandId } from '../../preload/commands';
import { api, onEvent } from '../bridge/api';
import { IS_MAC } from '../controls/shortcut';
import { matchesShortcut } from './match-shortcut';

/** What each command does just now. One that is missing or false is disabled. */
export type Actions = Partial<Record<CommandId, (() => unknown) | false | null>>;

const useActions = create<Actions>(() => ({}));

/** Gives commands their meaning for as long as the component is shown. */
export function useCommands(actions: Actions): void {
  const latest = useRef(actions);
  useLayoutEffect(() => {
    latest.current = actions;
  });
  const enabled = COMMAND_IDS.filter((id) => actions[id]).join();
  useEffect(() => {
    const ids = COMMAND_IDS.filter((id) => enabled.split(',').includes(id));
    useActions.setState(Object.fromEntries(ids.map((id) => [id, () => (latest.current[id] || undefined)?.()])));
    return () => useActions.setState(Object.fromEntries(ids.map((id) => [id, false])));
  }, [enabled]);
}

export const useIsEnabled = (id: CommandId): boolean => useActions((actions) => Boolean(actions[id]));

export function runCommand(id: CommandId): void {
  const action = useActions.getState()[id];
  if (action) action();
}

export function listenForCommands(): void {
  // Captured, since lists would take letters for their type-ahead.
  window.addEventListener('keydown', handleShortcut, true);
  onEvent('app.command', (id) =>
    isTyping(document.activeElement) && isHistory(id) ? document.execCommand(id) : runCommand(id),
  );

  let timer: number | undefined;
  const tellMenu = (): void => {
    clearTimeout(timer);
    // Undo and redo also serve text fields, so the menu always offers them.
    const isOffered = (id: CommandId): boolean => isHistory(id) || Boolean(useActions.getState()[id]);
    timer = window.setTimeout(() => api('app.enable-commands', { enabled: COMMAND_IDS.filter(isOffered) }), 100);
  };
  useActions.subscribe(tellMenu);
}

export function handleShortcut(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (target.closest('[role="dialog"], [role="menu"]')) return;
  const id = COMMAND_IDS.find((candidate) => matchesShortcut(event, commandOf(candidate).shortcut, IS_MAC));
  if (!id || !useActions.getState()[id]) return;
  if (isTyping(target) && (isHistory(id) || !(event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  event.stopPropagation();
  runCommand(id);
}

const isHistory = (id: CommandId): boolean => id === 'undo' || id === 'redo';

export const isTyping = (target: Element | null): boolean =>
  Boolean(target?.matches('[contenteditable], textarea, input:not([type="checkbox"], [type="radio"], [type="range"])'));
