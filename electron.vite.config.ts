import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { build, type Plugin, type Rolldown } from 'vite';

/** `import script from './module?inpage'` gives that module and its imports as one script, to run inside a page. */
function inPageScripts(): Plugin {
  return {
    name: 'in-page-scripts',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?inpage')) return;
      const lib = { entry: id.replace('?inpage', ''), name: 'inpage', formats: ['iife' as const] };
      const bundles = await build({
        configFile: false,
        logLevel: 'warn',
        build: { lib, write: false, minify: true, target: 'esnext' },
      });
      const [script] = (bundles as Rolldown.RolldownOutput[])[0]!.output;
      return `export default ${JSON.stringify(script.code)};`;
    },
  };
}

// The bundles hold other people's code, whose notices ship beside them.
const license = { fileName: 'third-party-licenses.md' };

export default defineConfig({
  main: {
    plugins: [inPageScripts()],
    // One bundle loads faster than hundreds of modules. A native addon cannot be bundled.
    build: { license, externalizeDeps: false, rolldownOptions: { external: ['better-sqlite3'] } },
  },
  preload: {
    // A sandboxed preload is one CommonJS file that requires nothing but Electron.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: { plugins: [react()], build: { license, minify: true, chunkSizeWarningLimit: 1000 } },
});
