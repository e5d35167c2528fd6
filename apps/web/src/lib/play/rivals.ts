import { areAllies, type SeatProgress } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';
import en from '$lib/i18n/en/rivals.ts';
import { i18n, screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/rivals.ts';
import { racerName } from '$lib/ui/racer.ts';
import { teamOf } from '$lib/ui/teams.ts';

export const words = screenWords({ en, zh });

export function seatName({ seats, seat: own }: MatchView, seat: number): string {
  const racer = seats[seat]?.racer;
  return seat === own || !racer ? i18n.t.common.you : racerName(racer);
}

/** The order of a race under way. Seats that are level stay as they were `before`. */
export function orderOf(seats: readonly SeatProgress[], before: readonly number[]): number[] {
  const behind = (seat: number) => {
    const { pairsLeft = 0, resigned, at = 0 } = seats[seat] ?? {};
    return resigned ? 1000 : pairsLeft || -1 / (1 + at);
  };
  return [...before].sort((a, b) => behind(a) - behind(b));
}

/** How the viewer's side finished, once one of its seats has cleared. */
export function finishOf(view: MatchView, seats: readonly SeatProgress[]): string | null {
  const own = view.seat ?? -1;
  const cleared = orderOf(seats, [...seats.keys()]).filter((seat) => seats[seat]?.pairsLeft === 0);
  const sides = cleared.filter(
    (seat, index) => !cleared.slice(0, index).some((other) => areAllies(seats, seat, other)),
  );
  const place = 1 + sides.findIndex((seat) => areAllies(seats, seat, own));
  if (place !== 1) return place ? words.t.finished(place) : null;
  const team = seats[own]?.team;
  return team === undefined ? words.t.youWin : words.t.wins(teamOf(team).name);
}
