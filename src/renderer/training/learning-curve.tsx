import type { ReactElement } from 'react';
import type { Comparison, ModelVersion } from '../../core/learn/model';
import { percent } from '../../core/words';
import { Panel, Placeholder } from './panel';

const [WIDTH, HEIGHT] = [520, 190];
const PLOT = { left: 40, right: WIDTH - 24, top: 10, bottom: HEIGHT - 24 };
const MAX_VERSIONS = 12;

const SERIES: { id: string; label: string; read: (model: ModelVersion) => Comparison | undefined }[] = [
  { id: 'own', label: 'Your corrections', read: (model) => model.own },
  { id: 'held-out', label: 'Your held-out pairs', read: (model) => model.heldOut },
  { id: 'shipped', label: 'Shipped examples', read: (model) => model.shipped },
];

export function LearningCurve({ models }: { models: ModelVersion[] }): ReactElement {
  const shown = models.slice(-MAX_VERSIONS);
  const xOf = (step: number): number => PLOT.left + 16 + (step / shown.length) * (PLOT.right - PLOT.left - 16);
  const yOf = (share: number): number => PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  const lines = SERIES.map(({ id, label, read }) => {
    const steps = shown.flatMap((model, index) => (read(model) ? { ...read(model)!, step: index + 1 } : []));
    const start = steps.slice(0, 1).map(({ before }) => ({ step: 0, after: before }));
    return {
      id,
      label,
      points: [...start, ...steps].map(({ step, after }) => ({ x: xOf(step), y: yOf(after) })),
      last: steps.at(-1)?.after,
    };
  }).filter(({ points }) => points.length > 0);

  return (
    <Panel title="Learning curve" note="The share of matches that each version gets right without help.">
      {shown.length === 0 ? (
        <Placeholder>The curve starts with your first correction.</Placeholder>
      ) : (
        <>
          <svg
            className="training-curve"
            viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
            role="img"
            aria-label="Learning curve by version"
          >
            {[0, 0.25, 0.5, 0.75, 1].map((share) => (
              <g key={share}>
                <line x1={PLOT.left} x2={PLOT.right} y1={yOf(share)} y2={yOf(share)} />
                <text x={PLOT.left - 6} y={yOf(share) + 3} textAnchor="end">
                  {percent(share)}
                </text>
              </g>
            ))}
            {['Shipped', ...shown.map(({ version }) => `v${version}`)].map((name, step) => (
              <text key={name} x={xOf(step)} y={HEIGHT - 6} textAnchor="middle">
                {name}
              </text>
            ))}
            {lines.map(({ id, points }) => (
              <g key={id} data-series={id}>
                <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
                {points.map(({ x, y }) => (
                  <circle key={x} cx={x} cy={y} r={3} />
                ))}
              </g>
            ))}
          </svg>
          <ul className="training-legend">
            {lines.map(({ id, label, last }) => (
              <li key={id} className="row">
                <span data-series={id} />
                {label} <strong>{percent(last)}</strong>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
