// A round is a one-seat match for each player, on one board from one moment. Callers hold the lock.
import {
  deal,
  PACES,
  partyLayout,
  partyRules,
  playBot,
  startGame,
  type Pace,
} from '@raiders/engine';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import type { Matches } from '../matches/matches.ts';
import { secureRandom } from '../ops/random.ts';
import { Party, roundStandings, type Round } from './party.ts';
import { readParty, saveParty } from './store.ts';

export async function startRound(
  matches: Matches,
  tx: Tx,
  code: string,
  party: Party,
): Promise<Party> {
  const { clock, limits } = matches.context;
  const layout = partyLayout(party.settings.difficulty, party.settings.map, secureRandom);
  const rules = partyRules(layout);
  const { board } = deal(layout, secureRandom);
  const opening = startGame(rules, board);
  const round = party.round + 1;
  // Twice a race's countdown, since every phone has to fetch its match meanwhile.
  const startsAt = clock.now() + 2 * limits.countdownMs;

  const { members } = await readParty(tx, code);
  const dealt = [];
  for (const [index, { id, playerId, removed }] of members.entries()) {
    if (removed) continue;
    if (playerId) {
      const setup = { mode: 'party', code, round } as const;
      const seats = [{ kind: 'player', playerId }] as const;
      dealt.push({
        id,
        matchId: await matches.startWithoutResigning(tx, { setup, rules, board, startsAt, seats }),
      });
    } else {
      const log = playBot(opening, PACES[index % PACES.length] as Pace, secureRandom);
      dealt.push({ id, linkTimes: log.map(({ at }) => at) });
    }
  }
  await tx.$executeRaw`
    UPDATE "PartyMember" m SET "matchId" = dealt."matchId", "linkTimes" = dealt."linkTimes"
    FROM jsonb_to_recordset(${JSON.stringify(dealt)}::jsonb) AS dealt(id text, "matchId" text, "linkTimes" jsonb)
    WHERE m.code = ${code} AND m.id = dealt.id`;
  const endsAt = startsAt + rules.timeLimitMs;
  return {
    ...party,
    round,
    interrupted: false,
    phase: { is: 'round', pairs: opening.pairs, startsAt, endsAt },
  };
}

/** Stops the round's matches, so that each has a replay, and adds their points as they stand. */
export async function scoreRound(
  matches: Matches,
  tx: Tx,
  code: string,
  round: Round,
): Promise<void> {
  for (const { run } of (await readParty(tx, code)).members)
    if (run?.open) await matches.stop(tx, run.matchId);

  const { party, members } = await readParty(tx, code);
  const standings = roundStandings(round, members, matches.context.clock.now());
  const scores = standings.map(({ member: { id, run }, standing, bonus, earned }) => {
    const runId = run?.id ?? null;
    const won = standing.place === 1 && earned > 0;
    return { id, runId, bonus, earned, wins: won ? [{ round: party.round, runId }] : [] };
  });
  const hasBegun = matches.context.clock.now() >= round.startsAt;
  await tx.$executeRaw`
    WITH scored AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(hasBegun ? scores : [])}::jsonb)
        AS scored(id text, "runId" text, bonus int, earned int, wins jsonb)
    ), rewarded AS (
      UPDATE "Run" SET result = jsonb_set(result, '{reward,bonus}', to_jsonb(bonus))
      FROM scored WHERE "Run".id = "runId" AND bonus > 0
    )
    UPDATE "PartyMember" m SET points = points + scored.earned, gained = scored.earned, wins = m.wins || scored.wins
    FROM scored WHERE m.code = ${code} AND m.id = scored.id`;
  await tx.$executeRaw`
    UPDATE "PartyMember" SET "matchId" = NULL, "linkTimes" = NULL WHERE code = ${code}`;
}

/** After an absence: a round that nobody has seen starts afresh, and one under way notes it. */
export async function resumeRounds(
  context: Context,
  tx: SqlTx,
  since: number,
  restartAt: number,
): Promise<void> {
  const rows = await tx.$queryRaw<{ code: string; state: unknown }[]>(prepared`
    SELECT code, state FROM "Party" WHERE state#>>'{phase,is}' = 'round' ORDER BY code FOR NO KEY UPDATE`);
  for (const { code, state } of rows) {
    const party = Party.parse(state);
    const phase = party.phase as Round;
    const postponed = {
      ...phase,
      startsAt: restartAt,
      endsAt: phase.endsAt + restartAt - phase.startsAt,
    };
    const change = phase.startsAt > since ? { phase: postponed } : { interrupted: true };
    await saveParty(context, tx, code, { ...party, ...change });
  }
}
