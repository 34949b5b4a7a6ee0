import type { z } from 'zod';

/** One request from the window to the main process. Its input is parsed on arrival; its output is only a type. */
export interface Call<Schema extends z.ZodType = z.ZodType, Value = unknown> {
  input: Schema;
  output?: Value;
}

export function call<Schema extends z.ZodType>(input: Schema): { returns: <Value = void>() => Call<Schema, Value> } {
  return { returns: () => ({ input }) };
}

export type Sent<C extends Call> = z.input<C['input']>;
export type Received<C extends Call> = z.output<C['input']>;
export type Output<C extends Call> = C extends Call<z.ZodType, infer Value> ? Value : never;
