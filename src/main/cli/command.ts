import type { Context } from '../context';

export interface Option {
  help: string;
  /** What the help calls its value, such as `DIR`. With neither this nor `choices`, the option is a flag. */
  value?: string;
  choices?: readonly string[];
  short?: string;
  required?: true;
}

export type Options = Record<string, Option>;

type ValueOf<O extends Option> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : O extends { value: string }
    ? string
    : true;

export type Values<O extends Options> = {
  [Name in keyof O]: ValueOf<O[Name]> | (O[Name] extends { required: true } ? never : undefined);
};

export interface Invocation<Operands extends readonly string[], O extends Options> {
  operands: [...{ [Index in keyof Operands]: string }, ...string[]];
  options: Values<O>;
}

export interface Command<Operands extends readonly string[] = readonly string[], O extends Options = Options> {
  /** One word or two, such as `gallery add`. */
  name: string;
  summary: string;
  /** Their names in the help. The last may end in `...`, for one or more. */
  operands: Operands;
  options: O;
  /** Throws a `FailureError` to exit with 1, or a `UsageError` to exit with 2. */
  run(context: Context, invocation: Invocation<Operands, O>): Promise<void>;
}

/** Gives `run` the types of the operands and options declared beside it. */
export function defineCommand<const Operands extends readonly string[], const O extends Options>(
  command: Command<Operands, O>,
): Command {
  return command as unknown as Command;
}

export class UsageError extends Error {}
