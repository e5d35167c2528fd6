// Reads duels with their tries, and without their boards.
import type { Pair, Player } from '@raiders/engine';
import { Refusal, type DuelResult, type DuelView, type Unranked } from '@raiders/protocol';
import { shownPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { lockHeat } from '../heats/heats.ts';

export interface Try extends Pick<DuelResult, 'player' | 'place' | 'spared' | 'times'> {
  readonly serial: number;
  readonly playerId: string | null;
  /** Null while it is under way. */
  readonly outcome: DuelResult['outcome'] | null;
  /** These three are null once its player has been deleted. */
  readonly matchId: string | null;
  readonly runId: string | null;
  readonly unranked: Unranked | null;
}

/** A player who is banned keeps their id here, but is not shown. */
export interface Duel {
  readonly id: string;
  readonly isLink: boolean;
  readonly senderId: string | null;
  readonly inviteeId: string | null;
  readonly sender: Player | null;
  readonly invitee: Player | null;
  readonly sentAt: Date;
  readonly closesAt: Date;
  readonly declined: boolean;
  readonly headStart: Pair[] | null;
  readonly headStartFor: NonNullable<DuelView['headStart']>['side'] | null;
  /** In the order that they began. */
  readonly tries: Try[];
}

/** Newest first. */
export async function loadDuels(db: Sql, ids: readonly string[]): Promise<Duel[]> {
  return db.$queryRaw<Duel[]>(prepared`
    SELECT d.*, "closesAt", ${shownPlayer('d."senderId"')} AS sender, ${shownPlayer('d."inviteeId"')} AS invitee, (
      SELECT coalesce(json_agg(tried ORDER BY serial), '[]') FROM (
        SELECT t.serial, t."playerId", ${shownPlayer('t."playerId"')} AS player, "matchId", r.id AS "runId",
          unranked, outcome, times, spared, place
        FROM "Try" t LEFT JOIN "Run" r USING ("matchId") WHERE "heatId" = d.id
      ) AS tried) AS tries
    FROM "Duel" d JOIN "Heat" USING (id) WHERE id = ANY(${ids}) ORDER BY "sentAt" DESC`);
}

export async function loadDuel(db: Sql, id: string): Promise<Duel> {
  const [duel] = await loadDuels(db, [id]);
  if (!duel) throw new Refusal('not-found');
  return duel;
}

/** The same, but nothing else can enter, place or close it until the transaction ends. */
export async function lockDuel(tx: Tx, id: string): Promise<Duel> {
  await lockHeat(tx, id);
  return loadDuel(tx, id);
}

/** A condition on "Duel". The date of sending lets its index skip all the older ones. */
export const isOpen = ({ clock, limits }: Context) => ({
  sentAt: { gt: new Date(clock.now() - limits.duelMs) },
  heat: { closesAt: { gt: new Date(clock.now()) } },
});
