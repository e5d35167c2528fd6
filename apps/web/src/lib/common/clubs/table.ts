import type { ClubHeading, ClubRow } from '@raiders/protocol';

const MEDALS = 3;

/** A file in `static/art`. */
export const emblemArt = ({ emblem }: Pick<ClubHeading, 'emblem'>): string => `charms/${emblem}`;

/**
 * So that nobody is shown as last, only the upper half has places, and the rest go by name. If
 * there are enough medals for everybody who scored, they all have places.
 */
export function splitTable(table: readonly ClubRow[]): { placed: ClubRow[]; others: ClubRow[] } {
  const scorers = table.filter(({ place }) => place !== null).length;
  const lowest = scorers <= MEDALS ? MEDALS : Math.ceil(scorers / 2);
  const isPlaced = ({ place }: ClubRow) => place !== null && place <= lowest;
  const { compare } = new Intl.Collator();
  return {
    placed: table.filter(isPlaced),
    others: table
      .filter((row) => !isPlaced(row))
      .sort((a, b) => compare(a.player.name, b.player.name)),
  };
}
