import { describe, expect, it } from 'vitest';
import en from '../../words/en/gems.ts';
import zh from '../../words/zh/gems.ts';
import { gemImage, tileImage } from './art.ts';

const GEMS = Array.from({ length: 35 }, (_, i) => i + 1);
const images = [...GEMS.map(gemImage), ...GEMS.map(tileImage), tileImage(-1)];

describe.each(Object.entries({ en, zh }))('names in %s', (_, { names, families }) => {
  it('has 35 distinct gems and 6 distinct families', () => {
    expect(names).toHaveLength(35);
    expect(families).toHaveLength(6);
    expect(new Set([...names, ...families]).size).toBe(41);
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
