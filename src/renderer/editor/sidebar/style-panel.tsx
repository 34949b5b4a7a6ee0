import type { ReactElement } from 'react';
import type { Settings } from '../../../core/project/settings';
import { Switch } from '../../controls';
import { changeSettings } from '../state/corrections';

export function StylePanel({ settings: { brand, placeholders, unmatched } }: { settings: Settings }): ReactElement {
  return (
    <div className="side-scroll">
      <section className="side-group">
        <h3>Keep my brand</h3>
        <Switch isSelected={brand.colors} onChange={(colors) => changeSettings({ brand: { ...brand, colors } })}>
          Colours of the content
        </Switch>
        <Switch isSelected={brand.fonts} onChange={(fonts) => changeSettings({ brand: { ...brand, fonts } })}>
          Typefaces of the content
        </Switch>
      </section>
      <section className="side-group">
        <h3>Borrowed photos</h3>
        <Switch isSelected={placeholders} onChange={(chosen) => changeSettings({ placeholders: chosen })}>
          Replace with placeholders
        </Switch>
        <p className="muted">Photos that stay from the layout may need a licence.</p>
      </section>
      <section className="side-group">
        <h3>Content with no match</h3>
        <Switch
          isSelected={unmatched === 'place'}
          onChange={(places) => changeSettings({ unmatched: places ? 'place' : 'drop' })}
        >
          Keep it on the page
        </Switch>
        <p className="muted">
          {unmatched === 'place'
            ? 'It is set in a plain block, in the layout’s style.'
            : 'It waits in the tray under the result.'}
        </p>
      </section>
    </div>
  );
}
