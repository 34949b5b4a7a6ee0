import { expect, test } from 'vitest';
import { UsageError, defineCommand } from './command';
import { ownArguments } from './own-arguments';
import { parseCommandLine } from './parse';

const run = async () => {};
const commands = [
  defineCommand({
    name: 'copy',
    summary: '',
    operands: ['FROM', 'TO'],
    options: { out: { value: 'DIR', short: 'o', required: true, help: '' }, mode: { choices: ['a', 'b'], help: '' } },
    run,
  }),
  defineCommand({ name: 'gallery add', summary: '', operands: ['PAGE...'], options: {}, run }),
];
const parse = (line) => parseCommandLine(line.split(' '), commands);

test('options may come before, between and after the words', () => {
  expect(parse('--data-dir copy gallery add a --offline b')).toMatchObject({
    command: { name: 'gallery add' },
    operands: ['a', 'b'],
    common: { 'data-dir': 'copy', offline: true },
  });
});

test('help needs no operands', () => {
  expect(parse('copy --help').command.name).toBe('copy');
});

test.each([
  ['paste', 'There is no command "paste".'],
  ['paste -o x', 'There is no command "paste".'],
  ['gallery', 'Say gallery add.'],
  ['copy a -o x', 'copy needs TO.'],
  ['copy a b', 'copy needs -o DIR.'],
  ['copy a b c -o x', 'copy did not expect "c".'],
  ['copy a b -o x --mode c', '--mode is a or b, not "c".'],
  ['copy a b --out=', '--out needs a value.'],
  ['copy a b -o x --fast', "Unknown option '--fast'."],
])('"%s" is wrong usage', (line, message) => {
  expect(() => parse(line)).toThrow(new UsageError(message));
});

test("Chromium's switches are not the user's", () => {
  expect(ownArguments(['electron', '--no-sandbox', '.', '--', 'copy', '-o', 'x'], true)).toEqual(['copy', '-o', 'x']);
  expect(ownArguments(['studio', '--inspect=0', '--offline'], false)).toEqual(['--offline']);
});
