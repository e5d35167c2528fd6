import { ROUTE } from '@raiders/engine';
import { LANGUAGES } from '@raiders/protocol';
import { expect, test } from 'vitest';

test.each(LANGUAGES)('every level has a title and a twist of its own in %s', async (language) => {
  const { opening } = (await import(`../../words/${language}/story.ts`)).default;
  const { titles, twists } = (await import(`../../words/${language}/chapters.ts`)).default;
  for (const texts of [
    { 1: opening.title, ...titles },
    { 1: opening.twist, ...twists },
  ]) {
    expect(Object.keys(texts).map(Number)).toEqual(ROUTE);
    expect(new Set(Object.values(texts).filter(Boolean)).size).toBe(ROUTE.length);
  }
});
