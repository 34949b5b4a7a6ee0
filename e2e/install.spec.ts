import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { chromiumSwitches } from '../bin/launch.js';
import { ROOT, expect, test } from './support';

const SAMPLE = ['content', 'layout'].map((side) => join(ROOT, 'resources/sample', side, 'index.html'));

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function expectRetarget(folder, program, ...switches) {
  run(folder, program, ...switches, 'retarget', ...SAMPLE, '-o', 'out.html', '--data-dir', 'library', '--offline');
  const [, title] = readFileSync(SAMPLE[0], 'utf8').match(/<title>(\w+)/);
  expect(readFileSync(join(folder, 'out.html'), 'utf8')).toContain(`<title>${title}`);
}

// Through the DevTools port, because Playwright's own launcher needs a fuse that the desktop app has off.
async function expectStudio(folder, program, ...app) {
  const args = [...chromiumSwitches(), '--remote-debugging-port=0', ...app, '--data-dir', 'library', '--offline'];
  const studio = spawn(program, args, { cwd: folder });
  const exited = once(studio, 'exit');
  try {
    let log = '';
    studio.stderr.on('data', (chunk) => (log += chunk));
    await expect.poll(() => log).toMatch(/ws:\/\/\S+\s/);
    const [context] = (await chromium.connectOverCDP(log.match(/ws:\/\/\S+/)[0])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: 'Try a sample' }).click();
    await expect(page.locator('canvas').first()).toBeVisible();
  } finally {
    studio.kill();
    await exited;
  }
}

async function expectInstallFrom(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', source);
  const modules = join(folder, 'node_modules');
  expectRetarget(folder, join(modules, '.bin/bricolage'));
  await expectStudio(folder, join(modules, 'electron/dist/electron'), join(modules, 'bricolage-studio'));
}

test.skip(process.platform !== 'linux', "The paths of the executables are Linux's.");

test('from the tarball of npm pack', async ({ folder }) => {
  const tarball = run(ROOT, 'npm', 'pack', '--pack-destination', folder).split('\n').at(-1);
  await expectInstallFrom(folder, join(folder, tarball));
});

test('from a git URL', async ({ folder }) => {
  await expectInstallFrom(folder, `git+${pathToFileURL(ROOT)}`);
});

test('as the desktop app', async ({ folder }) => {
  run(ROOT, 'npm', 'run', 'dist', '--', '--dir');
  cpSync(join(ROOT, 'dist/linux-unpacked'), join(folder, 'app'), { recursive: true });
  const program = join(folder, 'app/bricolage-studio');
  expectRetarget(folder, program, ...chromiumSwitches({ headless: true }));
  await expectStudio(folder, program);
});
