import { existsSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    // One bundle loads faster than hundreds of modules. A native addon cannot be bundled.
    build: { externalizeDeps: false, rolldownOptions: { external: ['better-sqlite3'] } },
  },
  ...(existsSync('src/preload/index.ts') && {
    preload: {
      // A sandboxed preload is one CommonJS file that requires nothing but Electron.
      build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
    },
  }),
  ...(existsSync('src/renderer/index.html') && {
    renderer: { plugins: [react()], build: { minify: true } },
  }),
});
