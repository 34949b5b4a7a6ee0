import { expect, test } from './support';
import { killRepeatedly } from './support/kills';

test('a killed studio has lost nothing that it acknowledged', async ({ dataDir }) => {
  const tally = await killRepeatedly(dataDir, 2);
  expect(tally).toMatchObject({ lostCorrections: 0, lostCaptures: 0 });
  expect(tally.corrections).toBeGreaterThan(0);
});
