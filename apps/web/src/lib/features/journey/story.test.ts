import { LEVELS } from '@raiders/engine';
import { LANGUAGES } from '@raiders/protocol';
import { expect, test } from 'vitest';

test.each(LANGUAGES)('every level has a title of its own in %s', async (language) => {
  const { titles } = (await import(`../../words/${language}/story.ts`)).default;
  expect(Object.keys(titles).map(Number)).toEqual(LEVELS.map(({ number }) => number));
  expect(new Set(Object.values(titles).filter(Boolean)).size).toBe(LEVELS.length);
});
