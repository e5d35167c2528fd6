import { countPairs, parseBoard } from '../board.ts';
import { GEM_FAMILIES } from '../gems.ts';
import { guardedBy } from '../quest/roster.ts';
import { FUSE, type Level, type Mark, type Place, type Tile } from '../types.ts';

/** The shape of a full board. */
export const rectangle = (rows: number, cols: number): string =>
  `${'1 '.repeat(cols)}\n`.repeat(rows);

/** The gems that these stages bring. */
export const families = (...stages: number[]): Tile[] =>
  stages.flatMap((stage) => GEM_FAMILIES[stage - 1] ?? []);

/** Fuses of so many links. The dealer puts each where it can be reached in time. */
export const fuses = (...links: number[]): Mark[] => links.map((count) => FUSE * count);

/** A picture has one sign for each cell. Those not listed here mean what they do to `parseBoard`. */
const SIGNS: Readonly<Record<string, string>> = {
  o: '1',
  i: '1i',
  v: '1v',
  t: '1t',
  '*': '1*',
  // A relic piece lies under it.
  x: '1',
  X: '1v',
  // The two ends of the camel's road.
  A: '1',
  B: '1',
};

/** A picture's shape, and its goal if it shows one. */
export function drawn(picture: string): Pick<Level, 'shape' | 'goal'> {
  const shape = picture.replace(/\S/g, (sign) => SIGNS[sign] ?? sign);
  const signs = picture.trim().split(/\s+/);
  const cells = [...signs.keys()].filter((cell) => signs[cell]?.toLowerCase() === 'x');
  if (cells.length > 0) return { shape, goal: { kind: 'dig', cells } };
  const from = signs.indexOf('A');
  const to = signs.indexOf('B');
  return from < 0 ? { shape } : { shape, goal: { kind: 'road', from, to } };
}

export function guarded(place: Place, picture: string): Pick<Level, 'shape' | 'goal' | 'shifts'> {
  const { shape } = drawn(picture);
  return { shape, ...guardedBy(place, countPairs(parseBoard(shape))) };
}
