// Launchers, debuggers and desktop entries put these anywhere on the line.
const CHROMIUM_SWITCH = /^--(no-sandbox|ozone-|log-level|inspect|remote-debugging-|user-data-dir|(dis|en)able-|force-)/;

/** What the user typed: the process's arguments without Electron's and Chromium's. */
export function ownArguments(argv: readonly string[], hasAppPath: boolean): string[] {
  const args = argv.filter((arg) => !CHROMIUM_SWITCH.test(arg)).slice(hasAppPath ? 2 : 1);
  return args[0] === '--' ? args.slice(1) : args;
}
