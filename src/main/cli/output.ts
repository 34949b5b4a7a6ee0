/** A result, on stdout. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A warning or an error, on stderr. */
export function warn(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** What is happening now, for someone who is watching. A script's stderr gets only warnings and errors. */
export function progress(line: string): void {
  if (process.stderr.isTTY) warn(line);
}

/** Pipes are written asynchronously, and exiting would cut them short. */
export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
}
