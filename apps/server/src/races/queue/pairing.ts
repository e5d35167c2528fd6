// Decides who is paired with whom for a live ranked race.

/** The rating gap that is accepted at once, and how it grows for each second of waiting. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 80;

export interface Ticket {
  readonly playerId: string;
  readonly rating: number;
  readonly joinedAt: Date;
  /** Those whom this player has blocked. */
  readonly blocked: readonly string[];
}

const gapOf = (a: Ticket, b: Ticket) => Math.abs(a.rating - b.rating);

/**
 * Pairs each seeker in turn with the closest rating in range. `waiting` lists every ticket,
 * including the seekers', oldest first.
 */
export function pairUp(seekerIds: readonly string[], waiting: readonly Ticket[], now: number) {
  const free = new Map(waiting.map((ticket) => [ticket.playerId, ticket]));
  const rivalsOf = (me: Ticket) =>
    [...free.values()].filter(
      (other) =>
        other !== me &&
        !me.blocked.includes(other.playerId) &&
        !other.blocked.includes(me.playerId),
    );
  const allowedGapOf = (a: Ticket, b: Ticket) =>
    FIRST_GAP + (GAP_PER_SECOND * (now - Math.min(+a.joinedAt, +b.joinedAt))) / 1000;

  const pairs: [hostId: string, seekerId: string][] = [];
  for (const id of seekerIds) {
    const me = free.get(id);
    if (!me) continue;
    const [rival] = rivalsOf(me)
      .filter((other) => gapOf(me, other) <= allowedGapOf(me, other))
      .sort((a, b) => gapOf(me, a) - gapOf(me, b));
    if (!rival) continue;
    pairs.push([rival.playerId, id]);
    free.delete(rival.playerId);
    free.delete(id);
  }

  function othersFor(id: string): number {
    const me = free.get(id);
    return me ? rivalsOf(me).length : 0;
  }
  return { pairs, othersFor };
}
