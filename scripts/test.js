// Runs both suites even when the first fails, so that one run shows every failure.
import { spawnSync } from 'node:child_process';

const runs = ['test:unit', 'test:e2e'].map((suite) =>
  spawnSync(`npm run --silent ${suite}`, { shell: true, stdio: 'inherit' }),
);
process.exit(runs.every(({ status }) => status === 0) ? 0 : 1);
