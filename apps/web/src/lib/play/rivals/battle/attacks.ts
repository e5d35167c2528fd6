import type { Attack, SeatProgress } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { seatName } from '../rivals.ts';

/** An attack, and what has become of it. */
export interface Volley {
  readonly id: string;
  readonly attack: Attack;
  readonly from: number;
  readonly to: number;
  /** When it landed, or else when it was sent. */
  readonly at: number;
  readonly state: 'flying' | 'landed' | 'warded';
}

/** Every attack of a battle so far, in order of time. */
export function volleysOf(seats: readonly Pick<SeatProgress, 'battle'>[]): Volley[] {
  const unmatched = seats.map(({ battle }) => [...(battle?.taken ?? [])]);
  return seats
    .flatMap(({ battle }, from) =>
      (battle?.sent ?? []).map(({ attack, seat: to, at }, index): Volley => {
        const hits = unmatched[to] ?? [];
        const found = hits.findIndex((hit) => hit.seat === from && hit.attack === attack);
        const [hit] = found < 0 ? [] : hits.splice(found, 1);
        const state = hit ? (hit.warded ? 'warded' : 'landed') : 'flying';
        return { id: `${from} ${index}`, attack, from, to, at: hit?.at ?? at, state };
      }),
    )
    .sort((a, b) => a.at - b.at);
}

export function describe(view: MatchView, { attack, from, to, state }: Volley): string {
  const [sender, target] = [seatName(view, from), seatName(view, to)];
  if (attack !== 'amulet') return t.battle[state](sender, t.board.attacks[attack], target);
  return from === to ? t.battle.worn(sender) : t.battle.given(sender, target);
}
