import { parseArgs } from 'node:util';
import { UsageError, type Command, type Invocation, type Option, type Options, type Values } from './command';

export const COMMON_OPTIONS = {
  'data-dir': { value: 'DIR', help: "The library's folder; a new one starts with the shipped model" },
  offline: { help: 'Request nothing but loopback' },
  help: { short: 'h', help: 'Show this help' },
  version: { short: 'v', help: 'Show the version' },
} as const satisfies Options;

export interface CommandLine extends Invocation<readonly string[], Options> {
  /** With none, the studio opens. */
  command?: Command;
  common: Values<typeof COMMON_OPTIONS>;
}

export function parseCommandLine(args: string[], commands: readonly Command[]): CommandLine {
  const lenient = parseArgs({ args, options: configOf(COMMON_OPTIONS), strict: false });
  const words = lenient.positionals;
  const command = commands.find(({ name }) => name.split(' ').every((word, index) => word === words[index]));
  if (!command && words[0] !== undefined && !lenient.values.help) throw unknownCommand(words[0], commands);
  const { values, positionals } = parseStrictly(args, { ...command?.options, ...COMMON_OPTIONS });
  const line = {
    command,
    operands: positionals.slice(command?.name.split(' ').length),
    options: values as Values<Options>,
    common: values as CommandLine['common'],
  };
  if (command && !line.common.help && !line.common.version) checkInvocation(command, line);
  return line;
}

function configOf(options: Options): Record<string, { type: 'string' | 'boolean'; short?: string }> {
  const entries = Object.entries(options).map(([name, { value, choices, short }]) => [
    name,
    { type: value || choices ? 'string' : 'boolean', ...(short && { short }) },
  ]);
  return Object.fromEntries(entries);
}

function parseStrictly(args: string[], options: Options): { values: object; positionals: string[] } {
  try {
    const parsed = parseArgs({ args, options: configOf(options), allowPositionals: true });
    const empty = Object.keys(parsed.values).find((name) => parsed.values[name] === '');
    if (empty) throw new Error(`--${empty} needs a value`);
    return parsed;
  } catch (error) {
    // Node's first sentence names the option; the rest is advice about dashes.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

function checkInvocation(command: Command, { operands, options }: CommandLine): void {
  const missing = command.operands.slice(operands.length);
  if (missing.length > 0) throw new UsageError(`${command.name} needs ${missing.join(' and ')}.`);
  const extra = operands[command.operands.length];
  if (extra !== undefined && !command.operands.at(-1)?.endsWith('...')) {
    throw new UsageError(`${command.name} did not expect "${extra}".`);
  }
  for (const [name, option] of Object.entries(command.options)) {
    const value = options[name];
    if (option.required && value === undefined) throw new UsageError(`${command.name} needs ${usageOf(name, option)}.`);
    if (value !== undefined && option.choices?.includes(String(value)) === false) {
      throw new UsageError(`--${name} is ${option.choices.join(' or ')}, not "${value}".`);
    }
  }
}

function unknownCommand(word: string, commands: readonly Command[]): UsageError {
  const family = commands.map(({ name }) => name).filter((name) => name.startsWith(`${word} `));
  return new UsageError(family.length ? `Say ${family.join(' or ')}.` : `There is no command "${word}".`);
}

export function usageOf(name: string, { short, value, choices }: Option): string {
  return [short ? `-${short}` : `--${name}`, value ?? choices?.join('|')].filter(Boolean).join(' ');
}
