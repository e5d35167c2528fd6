import { expect, test } from 'vitest';
import { ordinal } from './grammar.ts';

test('a place in a crowd has the right ending', () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 22, 100, 103, 111].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 100th 103rd 111th',
  );
});
