import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from '../../bin/launch.js';

export { ROOT };

/** From the runner. `scratch` is an empty folder that goes when the script ends. */
export const settings: { pairs?: string; pages?: string; runs: number; singleFile?: string; scratch: string } =
  JSON.parse(process.env.BENCH);

// The runner sets it to start a Node script, and the apps that the script starts must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

export const SAMPLE = {
  content: join(ROOT, 'resources/sample/content/index.html'),
  layout: join(ROOT, 'resources/sample/layout/index.html'),
};

/** Those of --pairs, or else the sample's content in each desktop starter design. */
export function pairs(): { id: string; content: string; layout: string }[] {
  if (!settings.pairs) {
    const starters = join(ROOT, 'resources/starters');
    return readdirSync(starters)
      .filter((file) => /^\w+\.html$/.test(file))
      .map((file) => ({ id: file.replace('.html', ''), content: SAMPLE.content, layout: join(starters, file) }));
  }
  const locate = (page) => (/^https?:/.test(page) ? page : resolve(dirname(settings.pairs), page));
  return JSON.parse(readFileSync(settings.pairs, 'utf8')).map(({ id, content, layout }) => ({
    id,
    content: locate(content),
    layout: locate(layout),
  }));
}

/** Each page of the pairs, once. */
export const pairedPages = () => [...new Set(pairs().flatMap(({ content, layout }) => [content, layout]))];

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const percentile95 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

/** How many milliseconds `work` takes. */
export async function time(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianTime(work: () => unknown, runs = settings.runs) {
  const times = [];
  while (times.length < runs) times.push(await time(work));
  return median(times);
}

/** Prints a Markdown table, with the rows' keys as its headings. */
export function printTable(rows: Record<string, string | number>[]) {
  const round = (number) => (Math.abs(number) >= 100 ? Math.round(number) : Number(number.toPrecision(3)));
  const headings = Object.keys(rows[0]);
  const cells = rows.map((row) =>
    headings.map((key) => String(typeof row[key] === 'number' ? round(row[key]) : row[key])),
  );
  const widths = headings.map((heading, column) => Math.max(heading.length, ...cells.map((row) => row[column].length)));
  for (const row of [headings, widths.map((width) => '-'.repeat(width)), ...cells]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}
