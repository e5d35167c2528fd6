import type { Attack, SeatProgress } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { bell, block, drum, gong, pluck, run, type Note } from '$lib/kit/sound/cues.ts';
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

export const SOUNDS = {
  earned: run(bell, [10, 13, 15], 0.05, 0.12, 0.14),
  fired: [{ ...pluck(3, 0, 0.28, 0.35), bend: 3 }, drum(0, 0, 0.2, 0.2)],
  alarm: run(block, [11, 9, 11, 9], 0.13, 0, 0.26),
  scored: [drum(1, 0, 0.3, 0.25), bell(13, 0.05, 0.16)],
  warded: [bell(15, 0, 0.26, 1.2), bell(12, 0.02, 0.18), block(10)],

  // Grains that rattle down onto the board.
  sandstorm: [
    drum(-5, 0, 0.3, 0.9),
    ...run(block, [14, 11, 13, 9, 12, 8, 10, 6, 7, 4], 0.045, 0, 0.16),
  ],
  // A phrase, and its reflection.
  mirage: run(bell, [7, 9, 11, 13, 11, 9, 7], 0.07, 0, 0.15).map((note) => ({
    ...note,
    bend: 0.94,
  })),
  // A stamp comes down.
  seal: [drum(-4, 0, 0.5), gong(-8, 0.03, 0.28, 2.2)],
  amulet: [...run(pluck, [5, 8, 10], 0.06), bell(15, 0.2, 0.14, 1.4)],
} satisfies Record<Attack, Note[]> & Record<string, Note[]>;
