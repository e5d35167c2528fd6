// A round is a one-seat match for each player, on one board from one moment. Callers hold the lock.
import { deal, PACES, partyLayout, playBot, rulesFor, startGame, type Pace } from '@raiders/engine';
import type { Tx } from '../db/transaction.ts';
import type { Matches } from '../matches/matches.ts';
import { secureRandom } from '../ops/random.ts';
import { roundStandings, type Party, type Round } from './party.ts';
import { readParty } from './store.ts';

export async function startRound(
  matches: Matches,
  tx: Tx,
  code: string,
  party: Party,
): Promise<Party> {
  const { clock, limits } = matches.context;
  const layout = partyLayout(party.settings.difficulty, party.settings.map, secureRandom);
  const rules = rulesFor(layout);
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
  return { ...party, round, phase: { is: 'round', pairs: opening.pairs, startsAt, endsAt } };
}

/** Adds the round's points as they stand. */
export async function scoreRound(tx: Tx, code: string, round: Round, now: number): Promise<void> {
  const { party, members } = await readParty(tx, code);
  const scores = roundStandings(round, members, now).map(({ member, standing, earned }) => {
    const won = standing.place === 1 && earned > 0;
    const win = { round: party.round, runId: member.run?.id ?? null };
    return { id: member.id, earned, wins: won ? [win] : [] };
  });
  await tx.$executeRaw`
    UPDATE "PartyMember" m SET points = points + scored.earned, gained = scored.earned,
      wins = m.wins || scored.wins
    FROM jsonb_to_recordset(${JSON.stringify(scores)}::jsonb) AS scored(id text, earned int, wins jsonb)
    WHERE m.code = ${code} AND m.id = scored.id`;
  await tx.$executeRaw`
    UPDATE "PartyMember" SET "matchId" = NULL, "linkTimes" = NULL WHERE code = ${code}`;
}
