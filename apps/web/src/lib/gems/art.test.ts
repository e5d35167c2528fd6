import { describe, expect, it } from 'vitest';
import { gemImage, tileImage } from './art.ts';
import { FAMILY_NAMES, GEM_NAMES } from './names.ts';

const GEMS = Array.from({ length: 35 }, (_, i) => i + 1);
const images = [...GEMS.map(gemImage), ...GEMS.map(tileImage), tileImage(-1)];

describe.each(['en', 'zh'] as const)('names in %s', (language) => {
  it('has 35 distinct gems and 6 distinct families', () => {
    expect(GEM_NAMES[language]).toHaveLength(35);
    expect(FAMILY_NAMES[language]).toHaveLength(6);
    expect(new Set([...GEM_NAMES[language], ...FAMILY_NAMES[language]]).size).toBe(41);
  });
});

describe('images', () => {
  it('draws every gem, every tile and the rock differently', () => {
    expect(new Set(images).size).toBe(71);
  });

  it('gives self-contained SVG with sound numbers and no filters', () => {
    for (const image of images) {
      const svg = decodeURIComponent(image);
      expect(svg).toMatch(/^data:image\/svg\+xml,<svg .*<\/svg>$/);
      expect(svg).not.toMatch(/NaN|undefined|Infinity|filter/);
      for (const [, id] of svg.matchAll(/url\(#(\w+)\)/g)) expect(svg).toContain(`id='${id}'`);
    }
  });

  it.each([0, 36, -2, 1.5, NaN])('refuses tile %s', (tile) => {
    expect(() => tileImage(tile)).toThrow(`There is no gem ${tile}`);
  });
});
