import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, expect, test } from './support';

test('--version and --help answer on stdout, with nothing on stderr', async ({ cli }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await cli('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await cli('--help')).toEqual({ code: 0, stdout: expect.stringContaining('--data-dir DIR'), stderr: '' });
});

test('wrong usage is one line and exit code 2', async ({ cli }) => {
  const stderr = 'bricolage: There is no command "retraget". See "bricolage --help".\n';
  expect(await cli('retraget')).toEqual({ code: 2, stdout: '', stderr });
});

test('with no display, the studio says so', async ({ cli }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display.');
  expect(await cli()).toMatchObject({ code: 2, stderr: expect.stringContaining('no display') });
});
