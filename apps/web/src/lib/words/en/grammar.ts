// English grammar that many sections need. It is not a section itself.

/** "1 pair", "2 pairs". */
export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

/** "1st", "12th", "22nd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['st', 'nd', 'rd'][(place % 10) - 1]) || 'th'}`;
}
