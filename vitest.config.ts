import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: 'tmp/vite',
  test: { include: ['src/**/*.test.{ts,tsx}'], testTimeout: 30_000 },
});
