import { expect, test } from 'vitest';
import { newCode } from './codes.ts';

test('a code that could offend is drawn again', () => {
  const codes = Array.from({ length: 30_000 }, () => newCode(5));
  expect(codes.filter((code) => /KKK|FCK|CNT|SHT|NGR|4SS|S3X/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(29_000);
});
