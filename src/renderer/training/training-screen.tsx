import { Download, RotateCcw, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, useEvent } from '../bridge/api';
import { useQuery } from '../bridge/use-query';
import { Badge, Button, Dialog } from '../controls';
import { toast, toastSaved } from '../shell/toasts';
import { Toolbar } from '../shell/toolbar';
import { AnalysisPanels } from './analysis-panels';
import { counted } from '../../core/words';
import { LearningCurve } from './learning-curve';
import { LessonsPanel } from './lessons-panel';
import { ExamplesPanel, VersionsPanel } from './lists';
import './training.css';

async function exportExamples(): Promise<void> {
  const path = await api('training.export', null);
  if (path) toastSaved(path);
}

async function importExamples(): Promise<void> {
  const count = await api('training.import', null);
  if (count !== null)
    toast({ message: count ? `Imported ${counted(count, 'example')}` : 'That file holds no new examples' });
}

export default function TrainingScreen(): ReactElement | null {
  const [overview, refreshOverview] = useQuery('training.overview', null);
  const [analysis, refreshAnalysis] = useQuery('training.analysis', null);
  const [isResetting, setResetting] = useState(false);
  const refresh = (): void => {
    refreshOverview();
    refreshAnalysis();
  };
  useEvent('training.changed', refresh);
  useEvent('library.changed', refresh);
  if (!overview) return null;

  const { examples, models, lessons, isTraining } = overview;
  const hasExamples = examples.some(({ inUse }) => inUse);
  const reset = async (): Promise<void> => {
    await api('training.reset', null);
    setResetting(false);
    refresh();
  };

  return (
    <div className="training" tabIndex={0}>
      <Toolbar>
        <Button variant="quiet" icon={Upload} onPress={importExamples}>
          Import examples
        </Button>
        <Button variant="quiet" icon={Download} isDisabled={!hasExamples} onPress={exportExamples}>
          Export examples
        </Button>
        <Button icon={RotateCcw} isDisabled={!hasExamples && !lessons.summary} onPress={() => setResetting(true)}>
          Reset
        </Button>
      </Toolbar>
      <div className="training-grid">
        <div className="row training-head">
          <div className="grow">
            <h1>Training</h1>
            <p className="muted">
              Your corrections teach the matcher. It learns on this computer, and nothing is sent anywhere.
            </p>
          </div>
          <span role="status">
            <Badge tone={isTraining ? 'accent' : undefined}>{isTraining ? 'Learning…' : 'Up to date'}</Badge>
          </span>
        </div>
        <LessonsPanel lessons={lessons} />
        <LearningCurve models={models} />
        <ExamplesPanel examples={examples} onUse={(id, inUse) => api('training.use-example', { id, inUse })} />
        <VersionsPanel models={models} onUse={(version) => api('training.use-model', { version }).then(refresh)} />
        <AnalysisPanels analysis={analysis} />
      </div>
      {isResetting && (
        <Dialog title="Reset to the shipped model?" onClose={() => setResetting(false)}>
          <p>
            Your examples are switched off, so that they teach nothing. They, your versions and your projects are all
            kept.
          </p>
          <footer>
            <Button onPress={() => setResetting(false)}>Cancel</Button>
            <Button variant="primary" onPress={reset}>
              Reset model
            </Button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
