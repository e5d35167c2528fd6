import { areAllies, paceNear, pairsDoneAt, type SeatProgress } from '@raiders/engine';
import type { MatchView, Racer, Rival } from '@raiders/protocol';

import { racerName } from '$lib/common/players/names.ts';
import { teamOf } from '$lib/common/players/teams.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

export function seatName({ seats, seat: own }: MatchView, seat: number): string {
  const racer = seats[seat]?.racer;
  return seat === own || !racer ? t.common.you : racerName(racer);
}

/** A rated bot is told apart from the others of its pace by its rating. */
export const racerOf = ({ player, botRating }: Rival): Racer =>
  botRating
    ? { kind: 'bot', pace: paceNear(botRating), number: botRating }
    : { kind: 'player', player };

/** Adds a seat for each rival's try, so that it can be drawn like a racer. */
export function withRivals(view: MatchView): MatchView {
  const [own] = view.seats;
  if (!own || !view.rivals) return view;
  const seats = view.rivals.map((rival, index) => ({
    ...own,
    runId: `rival-${index}`,
    racer: racerOf(rival),
    spared: rival.spared,
  }));
  return { ...view, seats: [own, ...seats] };
}

/** How far each rival's try had got at this time. */
export const rivalsAt = (view: MatchView | null, elapsed: number): SeatProgress[] =>
  view?.rivals?.map((rival) => ({
    pairsLeft: view.pairs - pairsDoneAt(rival, elapsed),
    at: rival.times.findLast((at) => at <= elapsed) ?? 0,
    links: pairsDoneAt(rival, elapsed) - rival.spared,
    resigned: false,
  })) ?? [];

/**
 * The order of a race under way: those who have cleared by their time, then the others by the pairs
 * that they have left, and last those who resigned. Tied seats stay as they were `before`.
 */
export function orderOf(seats: readonly SeatProgress[], before: readonly number[]): number[] {
  const sortKey = (seat: number) => {
    const { pairsLeft = 0, resigned, at = 0 } = seats[seat] ?? {};
    if (resigned) return Number.MAX_SAFE_INTEGER;
    return pairsLeft > 0 ? pairsLeft : Number.MIN_SAFE_INTEGER + at;
  };
  return [...(before.length === seats.length ? before : seats.keys())].sort(
    (a, b) => sortKey(a) - sortKey(b),
  );
}

/** How the viewer's side finished, once one of its seats has cleared. */
export function finishOf(view: MatchView, seats: readonly SeatProgress[]): string | null {
  const own = view.seat ?? -1;
  const cleared = orderOf(seats, [...seats.keys()]).filter((seat) => seats[seat]?.pairsLeft === 0);
  const sides = cleared.filter(
    (seat, index) => !cleared.slice(0, index).some((other) => areAllies(seats, seat, other)),
  );
  const place = 1 + sides.findIndex((seat) => areAllies(seats, seat, own));
  if (place !== 1) return place ? t.rivals.finished(place) : null;
  const team = seats[own]?.team;
  return team === undefined ? t.rivals.youWin : t.rivals.wins(teamOf(team).name);
}
