import { Columns3, Download, FileCode, FileText, LayoutGrid, Shuffle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, EmptyState, Menu, MenuItem } from '../controls';
import { Toolbar } from '../shell/toolbar';
import { AlternativeCard } from './alternative-card';
import { exportPitch, useAlternatives } from './alternatives-state';
import './alternatives.css';
import { Comparison } from './comparison';
import { PourPanel } from './pour-panel';

export default function AlternativesScreen(): ReactElement {
  const { content, results, picked, awaited } = useAlternatives();
  const [isComparing, setIsComparing] = useState(false);
  const chosen = results.filter(({ layout }) => picked.includes(layout));
  const pitched = chosen.length ? chosen : results;
  const scope = `The original and ${pitched.length === 1 ? 'one direction' : `${pitched.length} directions`}`;
  return (
    <div className="alternatives">
      {content && results.length > 0 && (
        <Toolbar>
          <Button
            icon={isComparing ? LayoutGrid : Columns3}
            isDisabled={!chosen.length}
            onPress={() => setIsComparing(!isComparing)}
          >
            {isComparing ? 'Back to all' : `Compare ${chosen.length || ''}`.trim()}
          </Button>
          <Menu
            trigger={
              <Button variant="primary" icon={Download}>
                Pitch sheet
              </Button>
            }
          >
            <MenuItem
              icon={FileCode}
              label="One HTML file"
              detail={scope}
              onAction={() => exportPitch(content, pitched, 'html')}
            />
            <MenuItem
              icon={FileText}
              label="PDF"
              detail={scope}
              onAction={() => exportPitch(content, pitched, 'pdf')}
            />
          </Menu>
        </Toolbar>
      )}
      {content && isComparing ? (
        <Comparison content={content} alternatives={chosen} />
      ) : (
        <>
          <PourPanel />
          {content && results.length + awaited > 0 ? (
            <div className="alternatives-results">
              <ul aria-label="Alternatives" aria-busy={awaited > 0}>
                {results.map((alternative, place) => (
                  <AlternativeCard key={alternative.layout} content={content} alternative={alternative} place={place} />
                ))}
                {Array.from({ length: awaited }, (_, index) => (
                  <li key={index} className="alternatives-awaited" aria-hidden />
                ))}
              </ul>
            </div>
          ) : (
            <EmptyState
              icon={Shuffle}
              title="One page, many directions"
              description="Pour the content into many designs at once. Then tick the ones that you like, compare them with the original and export a pitch sheet."
            />
          )}
        </>
      )}
    </div>
  );
}
