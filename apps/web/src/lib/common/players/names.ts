import type { Looks } from '@raiders/engine';
import type { Racer } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';

/** The blocks that Unicode keeps for scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A player's name, for display. A Hebrew or Arabic name would reorder the text beside it, so it is
 * wrapped in Unicode isolation marks. A guest's nickname is followed by "(guest)"; no account's
 * name can contain brackets.
 */
export function shownName({ name, nickname }: { name: string; nickname?: boolean }): string {
  const isolated = RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  return nickname ? `${isolated} (${t.common.guest})` : isolated;
}

/** The name of a player, bot or ghost. Bots and ghosts are labelled as such. */
export function racerName(racer: Racer): string {
  if (racer.kind === 'bot')
    return [t.common.bot(t.common.paces[racer.pace]), racer.number].join(' ').trim();
  const name = racer.player ? shownName(racer.player) : t.common.deletedPlayer;
  return racer.kind === 'ghost' ? t.common.ghost(name) : name;
}

export const looksOf = (racer?: Racer): Looks | undefined =>
  racer?.kind === 'bot' ? undefined : racer?.player?.looks;
