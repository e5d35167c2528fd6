/** The blocks that Unicode keeps for scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A player's name, ready to be shown. A Hebrew or Arabic one would make the numbers and names
 * beside it change places, so it gets isolating marks, which work in sentences and titles too.
 */
export const shownName = ({ name }: { name: string }): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
