import type { LucideIcon } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { commandOf, type CommandId } from '../../preload/commands';
import { Button, IconButton, MenuItem, Tooltip } from '../controls';
import { runCommand, useIsEnabled } from './commands';

interface CommandProps {
  id: CommandId;
  icon: LucideIcon;
}

/** Shows an icon, or else a short `text`. The command's full label is its tooltip. */
export const CommandButton = memo(function CommandButton({
  id,
  isOn,
  ...face
}: { id: CommandId; isOn?: boolean } & ({ icon: LucideIcon } | { text: string })): ReactElement {
  const { label, shortcut } = commandOf(id);
  const press = { isDisabled: !useIsEnabled(id), onPress: () => runCommand(id) };
  if ('icon' in face) return <IconButton {...{ label, shortcut, isOn }} {...face} {...press} />;
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <Button {...press}>{face.text}</Button>
    </Tooltip>
  );
});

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
