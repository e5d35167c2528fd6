import { i18n } from '$lib/i18n/index.svelte.ts';

/** The blocks that Unicode keeps for scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A player's name, ready to be shown. A Hebrew or Arabic one would make the numbers and names
 * beside it change places, so it gets isolating marks, which work in sentences and titles too.
 * A nickname is marked with brackets, which no name holds.
 */
export function shownName({ name, nickname }: { name: string; nickname?: boolean }): string {
  const isolated = RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  return nickname ? `${isolated} (${i18n.t.common.guest})` : isolated;
}
