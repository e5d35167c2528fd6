import { parseLog } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { Topics } from '../live/feed.ts';
import { Party, Wins, type Member } from './party.ts';

export const PARTIES = new Topics('party', 'SELECT version FROM "Party" WHERE code = followed.key');

export interface Snapshot {
  readonly party: Party;
  readonly version: number;
  readonly hostId: string | null;
  /** In the order of joining. */
  readonly members: readonly Member[];
}

interface MemberRow extends Omit<Member, 'run' | 'wins'> {
  wins: unknown;
  run: { id: string; matchId: string; head: number; last: string; open: boolean } | null;
}

/** The party and every member's progress, in one statement and without replaying any log. */
export async function readParty(db: Sql, code: string): Promise<Snapshot> {
  const [row] = await db.$queryRaw<
    { state: unknown; version: number; hostId: string | null; members: MemberRow[] | null }[]
  >(prepared`
    SELECT state, version, "hostId", (
      SELECT json_agg(json_build_object('id', m.id, 'playerId', m."playerId", 'nickname', nickname,
        'avatar', avatar, 'bot', m."playerId" IS NULL, 'removed', removed OR coalesce((SELECT banned FROM "Player" WHERE id = m."playerId"), false),
        'vacant', vacant, 'here', EXISTS (SELECT FROM "Presence" WHERE "playerId" = m."playerId" AND "roomCode" = ${PARTIES.of(code)}),
         'points', points,
        'gained', gained, 'wins', wins, 'linkTimes', "linkTimes", 'run', (
          SELECT json_build_object('id', id, 'matchId', "matchId", 'head', head, 'open', open,
            'last', split_part(log, chr(10), greatest(head, 1)))
          FROM "Run" WHERE "matchId" = m."matchId"
        )) ORDER BY m.serial)
      FROM "PartyMember" m WHERE m.code = ${code}
    ) AS members
    FROM "Party" WHERE code = ${code}`);
  if (!row) throw new Refusal('party-unknown');
  const { state, version, hostId, members } = row;
  return { party: Party.parse(state), version, hostId, members: (members ?? []).map(readMember) };
}

/** A round has no props and no pause, so every entry is a link, unless the last resigns. */
function readMember({ run, wins, ...member }: MemberRow): Member {
  const [last] = parseLog(run?.last ?? '');
  const resigned = last?.command.kind === 'resign';
  return {
    ...member,
    wins: Wins.parse(wins),
    run: run && {
      id: run.id,
      matchId: run.matchId,
      links: run.head - Number(resigned),
      at: last?.countsAt ?? last?.at ?? 0,
      resigned,
      open: run.open,
    },
  };
}

/** Makes other changes to the party and its members wait. */
export async function lockParty(tx: Tx, code: string) {
  const [row] = await tx.$queryRaw<{ state: unknown; hostId: string | null; dueAt: Date }[]>(
    prepared`SELECT state, "hostId", "dueAt" FROM "Party" WHERE code = ${code} FOR NO KEY UPDATE`,
  );
  if (!row) throw new Refusal('party-unknown');
  return { party: Party.parse(row.state), hostId: row.hostId, dueAt: row.dueAt.getTime() };
}

/**
 * Returns false if the code is taken by a party or a room, since players type both into the same
 * field.
 */
export async function insertParty(tx: Tx, code: string, hostId: string): Promise<boolean> {
  const inserted = await tx.$executeRaw`
    INSERT INTO "Party" (code, "hostId", state, "dueAt") SELECT ${code}, ${hostId}, '{}', now()
    WHERE NOT EXISTS (SELECT FROM "Room" WHERE code = ${code}) ON CONFLICT DO NOTHING`;
  return inserted === 1;
}

/** A move that was judged just in time takes a moment more to commit. */
const COMMIT_MS = 250;

export async function saveParty(
  context: Context,
  tx: SqlTx,
  code: string,
  party: Party,
): Promise<void> {
  const { clock, limits, feeds } = context;
  const { phase } = party;
  const lateMovesMs = phase.is === 'round' ? limits.lagAllowanceMs + COMMIT_MS : 0;
  const dueAt = 'endsAt' in phase ? phase.endsAt + lateMovesMs : clock.now() + limits.partyKeptMs;
  await tx.$executeRaw(prepared`
    UPDATE "Party" SET state = ${JSON.stringify(party)}::jsonb, version = version + 1,
      "dueAt" = ${new Date(dueAt)} WHERE code = ${code}`);
  feeds.changed(tx, PARTIES, code);
}
