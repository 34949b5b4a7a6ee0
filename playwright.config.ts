import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Each test runs a whole Electron, and windows that share a display take each other's focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: 'install.spec.ts' },
    // These need the package registry, so `npm test` leaves them to `npm run test:install`.
    { name: 'install', testMatch: 'install.spec.ts', timeout: 600_000 },
  ],
});
