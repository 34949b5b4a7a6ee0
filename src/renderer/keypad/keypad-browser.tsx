import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import * as Aria from 'react-aria-components';
import { captionOf, press, showsText, START, zoneAt } from '../../core/keypad/browse';
import type { KeypadView } from '../../core/keypad/keypad-view';
import { api } from '../bridge/api';
import { Button, IconButton, Segmented } from '../controls';
import { isTyping } from '../shell/commands';
import { runSave } from '../shell/jobs';
import { Toolbar } from '../shell/toolbar';
import { ZonePicture, ZoneText } from './zone-views';

const KEYS = [...'123456789*0#'];
const KEY_NAMES: Record<string, string> = { '*': 'Text', '0': 'Back', '#': 'Next' };
const MODES = [
  { value: 'picture', label: 'Picture' },
  { value: 'text', label: 'Text' },
] as const;

export function KeypadBrowser({ view, snapshotId }: { view: KeypadView; snapshotId: string }): ReactElement {
  const [position, setPosition] = useState(START);
  const step = (key: string): void => setPosition(press(view, position, key));
  const zone = zoneAt(view, position);
  useEffect(() => {
    function listen({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const element = target as Element;
      if (ctrlKey || metaKey || altKey || isTyping(element) || element.closest('[role="dialog"], [role="menu"]'))
        return;
      // Arrows move between the choices of a group.
      if (key.startsWith('Arrow') && element.closest('[role="radiogroup"]')) return;
      setPosition((before) => press(view, before, key));
    }
    // Captured, since buttons keep their keys to themselves.
    window.addEventListener('keydown', listen, true);
    return () => window.removeEventListener('keydown', listen, true);
  }, [view]);

  async function exportPage(): Promise<void> {
    await runSave('Exporting the keypad page', (job) => api('keypad.export', { snapshotId }, job));
  }

  return (
    <>
      <Toolbar>
        <Button variant="primary" icon={Download} onPress={exportPage}>
          Export as one HTML file
        </Button>
      </Toolbar>
      <div className="keypad-body">
        <div className="row keypad-bar">
          <IconButton icon={ChevronLeft} label="Previous screen" onPress={() => step('ArrowLeft')} />
          <h2 aria-live="polite">{captionOf(view, position)}</h2>
          <IconButton icon={ChevronRight} label="Next screen" onPress={() => step('ArrowRight')} />
        </div>
        <div className="keypad-stage">
          {showsText(position) ? (
            <ZoneText key={position.keys.join()} view={view} zone={zone} />
          ) : (
            <ZonePicture view={view} zone={zone} onKey={step} />
          )}
        </div>
      </div>
      <aside className="side-panel keypad-panel stack" aria-label="Keypad">
        <h3>Show a region as</h3>
        <Segmented
          label="Show a region as"
          value={position.mode}
          options={MODES}
          onChange={(mode) => setPosition({ ...position, mode })}
        />
        <div className="keypad-keys">
          {KEYS.map((key) => (
            <Aria.Button
              key={key}
              className="button"
              isDisabled={!KEY_NAMES[key] && press(view, position, key) === position}
              onPress={() => step(key)}
            >
              {key} <small>{key === '*' && position.mode === 'text' ? 'Picture' : KEY_NAMES[key]}</small>
            </Aria.Button>
          ))}
        </div>
        <h3>Screens</h3>
        <div className="keypad-screens">
          {view.screens.map((screen, index) => (
            <Aria.Button
              key={screen.y}
              aria-label={`Screen ${index + 1}`}
              aria-pressed={index === position.screen}
              onPress={() => setPosition({ ...position, screen: index, keys: [] })}
            >
              <ZonePicture
                view={view}
                zone={screen}
                marked={index === position.screen && zone !== screen ? zone : undefined}
              />
            </Aria.Button>
          ))}
        </div>
      </aside>
    </>
  );
}
