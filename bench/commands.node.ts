// Whole commands, from launch to exit, on made-up pages of three sizes.
import { medianTime, printTable } from './support';
import { SIZES, generatedPage } from './support/generated-page';
import { bricolage, peakMemory, run } from './support/processes';

printTable([{ command: '--version', ms: await medianTime(() => run(bricolage('library', '--version'))) }]);

const rows = [];
for (const [size, sections] of Object.entries(SIZES)) {
  const [content, layout] = [generatedPage(sections, 1), generatedPage(sections, 2)];
  for (const args of [
    ['capture', content, '-o', 'frozen.html'],
    ['segment', content, '--json'],
    ['match', content, layout, '--json'],
    ['retarget', content, layout, '-o', 'result.html'],
  ]) {
    const command = bricolage('library', ...args);
    const peak = await peakMemory(command);
    rows.push({ command: args[0], size, ms: await medianTime(() => run(command)), 'peak MB': peak });
  }
}
printTable(rows.toSorted((a, b) => a.command.localeCompare(b.command)));
