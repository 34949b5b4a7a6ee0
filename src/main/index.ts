import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import { version } from '../../package.json';
import { FailureError } from '../core/failure';
import { UsageError, type Command } from './cli/command';
import { COMMANDS } from './cli/commands';
import { commandHelp, overview } from './cli/help';
import { flushOutput, print, warn } from './cli/output';
import { ownArguments } from './cli/own-arguments';
import { parseCommandLine, type CommandLine } from './cli/parse';
import { openContext, type Context } from './context';
import { openStudio } from './studio/open-studio';

const DEFAULT_DATA_DIR = app.getPath('userData');

const dataDirOf = (line: CommandLine): string => resolve(line.common['data-dir'] ?? DEFAULT_DATA_DIR);

/** The library opens while Chromium starts. */
async function start(line: CommandLine, profile: string): Promise<Context> {
  app.setPath('userData', profile);
  // Electron would give a site the designer's first certificate: for a page, and from version 44 for its files too.
  app.on('select-client-certificate', (event, _contents, _url, _list, answer) => {
    event.preventDefault();
    answer();
  });
  const [context] = await Promise.all([openContext(dataDirOf(line), line.common.offline ?? false), app.whenReady()]);
  // A full disk must not keep the user from what is already saved.
  context.library.write('cleanUp', Date.now()).catch((error: Error) => warn(`bricolage: ${error.message}`));
  return context;
}

/** On X11, GTK may load the whole OpenGL driver as it starts, some 50 MB, though it only draws menus and dialogs here. */
function keepGtkFromOpenGl(): void {
  if (process.env.GDK_GL) return;
  process.env.GDK_GL = 'disable';
  // A file manager that the studio opens must not inherit it.
  app.once('ready', () => delete process.env.GDK_GL);
}

async function runStudio(line: CommandLine): Promise<void> {
  if (app.commandLine.getSwitchValue('ozone-platform') === 'headless') {
    throw new UsageError('There is no display to open the studio on, but every command works without one.');
  }
  const profile = join(dataDirOf(line), 'chromium');
  app.setPath('userData', profile);
  // The lock is the profile's, so each library has one studio, which then comes to the front.
  if (!app.requestSingleInstanceLock()) return;
  keepGtkFromOpenGl();
  // Without a listener, Electron would quit before the last saves have ended.
  app.on('window-all-closed', () => {});
  app.on('will-quit', (event) => event.preventDefault());
  try {
    const context = await start(line, profile);
    await openStudio(context);
    await context.library.close();
  } catch (error) {
    await app.whenReady();
    if (error instanceof FailureError) dialog.showErrorBox('Bricolage Studio cannot open', error.message);
    throw error;
  }
}

async function runCommand(command: Command, line: CommandLine): Promise<void> {
  // Chromium locks its profile, and the studio or another command may be running.
  const profile = process.env.BRICOLAGE_PROFILE ?? mkdtempSync(join(tmpdir(), 'bricolage-profile-'));
  // Software rendering starts sooner, and draws the same on every machine.
  app.disableHardwareAcceleration();
  app.dock?.hide();
  // Without a listener, Electron quits when a hidden window closes.
  app.on('window-all-closed', () => {});
  const context = await start(line, profile);
  try {
    await command.run(context, line);
  } finally {
    await context.library.close();
  }
}

async function exit(code: number): Promise<void> {
  await flushOutput();
  app.exit(code);
}

function fail(error: unknown): Promise<void> {
  if (error instanceof UsageError) warn(`bricolage: ${error.message} See "bricolage --help".`);
  else warn(`bricolage: ${error instanceof FailureError ? error.message : ((error as Error).stack ?? error)}`);
  return exit(error instanceof UsageError ? 2 : 1);
}

async function main(): Promise<void> {
  const line = parseCommandLine(ownArguments(process.argv, process.defaultApp), COMMANDS);
  if (line.common.version) print(version);
  else if (line.common.help) print(line.command ? commandHelp(line.command) : overview(COMMANDS));
  else if (!line.command) await runStudio(line);
  else {
    // Electron would show a dialog, and wait for ever for someone to close it.
    process.on('uncaughtException', fail);
    await runCommand(line.command, line);
  }
  await exit(0);
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', () => {});
// Not awaited: Electron is ready only once this module has finished loading.
main().catch(fail);
