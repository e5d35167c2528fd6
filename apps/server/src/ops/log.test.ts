import { expect, test } from 'vitest';
import { createLog } from './log.ts';

test('a repeated error is written once, and a different one under its headline too', () => {
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
  for (const cause of ['no such row', 'no such row', 'disk full', 'no such row'])
    log.error({ err: new Error(cause) }, 'A request failed');
  expect(lines.map(({ err }) => err.message)).toEqual(['no such row', 'disk full']);
});
