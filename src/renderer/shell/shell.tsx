import { Keyboard } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import icon from '../../../resources/icon.svg';
import { api } from '../bridge/api';
import { ProjectCommands } from '../projects/project-commands';
import { CommandButton } from './command-controls';
import { useCommands } from './commands';
import { showScreen, useNavigation } from './navigation';
import { Notices } from './notices';
import { ScreenBoundary } from './screen-boundary';
import { SCREENS, type ScreenId } from './screens';
import './shell.css';
import { ShortcutSheet } from './shortcut-sheet';
import { ToolbarPlace } from './toolbar';

export function Shell(): ReactElement {
  const { screen } = useNavigation();
  const [toolbar, setToolbar] = useState<HTMLElement | null>(null);
  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useCommands({
    shortcuts: () => setShowsShortcuts(true),
    'theme-system': () => api('app.set-theme', { theme: 'system' }),
    'theme-light': () => api('app.set-theme', { theme: 'light' }),
    'theme-dark': () => api('app.set-theme', { theme: 'dark' }),
  });
  const { View } = SCREENS[screen];
  return (
    // A file dropped beside a drop zone would otherwise be opened by Chromium.
    <div className="shell" onDragOver={(event) => event.preventDefault()} onDrop={(event) => event.preventDefault()}>
      <header className="top-bar">
        <img className="brand-mark" src={icon} alt="Bricolage Studio" />
        <nav className="row" aria-label="Screens">
          {Object.entries(SCREENS).map(([id, { label, icon: Icon }]) => (
            <Aria.Button
              key={id}
              className="button screen-tab"
              aria-current={id === screen ? 'page' : undefined}
              onPress={() => showScreen(id as ScreenId)}
            >
              <Icon />
              {label}
            </Aria.Button>
          ))}
        </nav>
        <div ref={setToolbar} className="row grow toolbar" />
        <CommandButton id="shortcuts" icon={Keyboard} />
      </header>
      <main className="screen">
        <ToolbarPlace value={toolbar}>
          <ScreenBoundary key={screen}>
            <View />
          </ScreenBoundary>
        </ToolbarPlace>
      </main>
      <Notices />
      <ProjectCommands />
      {showsShortcuts && <ShortcutSheet onClose={() => setShowsShortcuts(false)} />}
    </div>
  );
}
