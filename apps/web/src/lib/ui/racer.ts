import { i18n } from '$lib/i18n/index.svelte.ts';
import type { Looks } from '@raiders/engine';
import type { Racer } from '@raiders/protocol';
import { shownName } from './names.ts';

/** Bots and ghosts always say what they are. */
export function racerName(racer: Racer): string {
  const t = i18n.t.common;
  if (racer.kind === 'bot') return [t.bot(t.paces[racer.pace]), racer.number].join(' ').trim();
  const name = racer.player ? shownName(racer.player) : t.deletedPlayer;
  return racer.kind === 'ghost' ? t.ghost(name) : name;
}

export const looksOf = (racer?: Racer): Looks | undefined =>
  racer?.kind === 'bot' ? undefined : racer?.player?.looks;
