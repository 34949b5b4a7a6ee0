// `bricolage capture` beside SingleFile's CLI at its defaults, on the same pages from loopback. SingleFile is AGPL, so
// it is installed elsewhere: --single-file "NODE-24 PATH/TO/single-file --browser-executable-path /usr/bin/chromium"
// Each saved file is then opened with no network, and its pixels are compared with the live page's.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isRoot } from '../bin/launch.js';
import { startServer } from '../e2e/support/server';
import { pairedPages, printTable, settings } from './support';
import { differingPercent, photographLive } from './support/fidelity';
import { benchInMain } from './support/main';
import { bricolage, timeCommand } from './support/processes';

const PAGES = 5;
const BROWSER_ARGS = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...(isRoot ? ['--no-sandbox'] : [])];

async function compare(page, index) {
  const server = await startServer(dirname(page));
  const url = `${server.url}/${basename(page)}`;
  const [ourFile, theirFile] = ['ours', 'theirs'].map((name) => join(settings.scratch, `${name}-${index}.html`));
  const ours = await timeCommand(bricolage(`library-${index}`, 'capture', url, '-o', ourFile));
  const peer = [...settings.singleFile.split(' '), '--browser-args', JSON.stringify(BROWSER_ARGS)];
  let theirs;
  // It sometimes loses a race with the browser and ends well with no file. Only a run that wrote one counts.
  for (let tries = 0; tries < 4 && !existsSync(theirFile); tries++)
    theirs = await timeCommand([...peer, url, theirFile]);
  const live = await photographLive(url);
  server.close();
  const differing = async (file) =>
    differingPercent(live, await photographLive(pathToFileURL(file).href, live.getSize().height));
  return {
    page: join(basename(dirname(page)), basename(page)),
    'capture ms': ours,
    'SingleFile ms': theirs,
    'times faster': theirs / ours,
    'capture, % of pixels off': await differing(ourFile),
    'SingleFile, % off': await differing(theirFile),
    'capture kB': statSync(ourFile).size / 1000,
    'SingleFile kB': statSync(theirFile).size / 1000,
  };
}

benchInMain(async () => {
  if (!settings.singleFile) return console.log('Skipped: give the command that runs SingleFile with --single-file.');
  const pages = pairedPages().filter((page) => page.endsWith('.html'));
  const rows = [];
  for (const page of pages.slice(0, PAGES)) rows.push(await compare(page, rows.length));
  printTable(rows);
});
