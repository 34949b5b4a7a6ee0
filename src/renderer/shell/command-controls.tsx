import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandOf, type CommandId } from '../../preload/commands';
import { IconButton, MenuItem } from '../controls';
import { runCommand, useIsEnabled } from './commands';

interface CommandProps {
  id: CommandId;
  icon: LucideIcon;
}

export function CommandButton({ id, icon, isOn }: CommandProps & { isOn?: boolean }): ReactElement {
  const { label, shortcut } = commandOf(id);
  return (
    <IconButton {...{ icon, label, shortcut, isOn }} isDisabled={!useIsEnabled(id)} onPress={() => runCommand(id)} />
  );
}

export function CommandItem({ id, icon, ...words }: CommandProps & { label?: string; detail?: string }): ReactElement {
  const { label, shortcut } = commandOf(id);
  return (
    <MenuItem
      {...{ icon, label, shortcut }}
      {...words}
      isDisabled={!useIsEnabled(id)}
      onAction={() => runCommand(id)}
    />
  );
}
