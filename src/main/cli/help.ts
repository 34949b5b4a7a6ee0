import type { Command, Options } from './command';
import { COMMON_OPTIONS, usageOf } from './parse';

type Row = [term: string, meaning: string];

export function overview(commands: readonly Command[]): string {
  const rows = commands.map((command): Row => [synopsis(command), command.summary]);
  return [
    "Bricolage Studio puts one web page's content into another page's design.",
    table([['bricolage', 'Open the studio'], ...rows]),
    'A page is an http(s) address, an .html file or an .mhtml file. Every command takes:',
    table(optionRows(COMMON_OPTIONS)),
    'Run "bricolage COMMAND --help" for the options of a command.',
  ].join('\n\n');
}

export function commandHelp(command: Command): string {
  const options = table(optionRows({ ...command.options, ...COMMON_OPTIONS }));
  return [`Usage: ${synopsis(command)} [options]`, `${command.summary}.`, options].join('\n\n');
}

function synopsis({ name, operands, options }: Command): string {
  const required = Object.entries(options).filter(([, option]) => option.required);
  return ['bricolage', name, ...operands, ...required.map((entry) => usageOf(...entry))].join(' ');
}

function optionRows(options: Options): Row[] {
  return Object.entries(options).map(([name, { short, ...option }]) => [
    `${short ? `-${short},` : '   '} ${usageOf(name, option)}`,
    option.help,
  ]);
}

function table(rows: Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join('\n');
}
