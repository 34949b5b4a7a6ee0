import type { CSSProperties, ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { placeIn, tilesIn } from '../../core/keypad/browse';
import type { KeypadView, Zone } from '../../core/keypad/keypad-view';

interface ZoneProps {
  view: KeypadView;
  zone: Zone;
}

interface PictureProps extends ZoneProps {
  /** With this, the zone's regions are drawn as buttons. */
  onKey?: (key: string) => void;
  marked?: Zone;
}

export function ZonePicture({ view, zone, onKey, marked }: PictureProps): ReactElement {
  return (
    <span
      className="keypad-picture"
      style={{ '--aspect': zone.width / zone.height, '--width': `${zone.width}px` } as CSSProperties}
    >
      {tilesIn(view, zone).map(({ tile, place }) => (
        <img key={tile.y} src={tile.picture} alt="" draggable={false} style={place} />
      ))}
      {marked && <span className="keypad-mark" style={placeIn(zone, marked)} />}
      {onKey &&
        zone.regions.map((region) => (
          <Aria.Button
            key={region.key}
            className="keypad-region"
            aria-label={`Region ${region.key}`}
            style={placeIn(zone, region)}
            onPress={() => onKey(String(region.key))}
          >
            <span>{region.key}</span>
          </Aria.Button>
        ))}
    </span>
  );
}

/** The studio follows no link, so a link shows its address instead. */
export function ZoneText({ view: { passages, direction, lang }, zone }: ZoneProps): ReactElement {
  return (
    <article className="keypad-phone" aria-label="Reflowed text" dir={direction} lang={lang || undefined} tabIndex={0}>
      {zone.passages.map((index) => {
        const { heading, runs } = passages[index]!;
        const Block = heading ? 'h3' : 'p';
        return (
          <Block key={index}>
            {runs.map(({ text, href }, at) =>
              href ? (
                <u key={at} title={href}>
                  {text}
                </u>
              ) : (
                text
              ),
            )}
          </Block>
        );
      })}
      {!zone.passages.length && <p className="muted">There is no text in this region.</p>}
    </article>
  );
}
