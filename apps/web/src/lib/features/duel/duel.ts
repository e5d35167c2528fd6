import type { Player } from '@raiders/engine';
import type { DuelResult, DuelSummary, DuelView } from '@raiders/protocol';
import { isMe } from '$lib/common/players/me.ts';
import { racerName } from '$lib/common/players/names.ts';
import { formatTime } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

type Heading = DuelView | DuelSummary;

export const nameOf = (player: Player | null): string => racerName({ kind: 'player', player });

/** The other side of a duel between friends, or the sender of somebody else's link. */
export const rivalOf = ({ sender, invitee }: Heading): Player | null =>
  isMe(sender) ? invitee : sender;

export function titleOf(duel: Heading): string {
  if (!duel.isLink) return nameOf(rivalOf(duel));
  return isMe(duel.sender) ? t.duel.myLink : t.duel.linkOf(nameOf(duel.sender));
}

/** A clear's time, or else how far the try got. */
export const figureOfTry = ({ outcome, timeMs, times }: DuelResult): string =>
  outcome === 'cleared' ? formatTime(timeMs) : t.play.links(times.length);
