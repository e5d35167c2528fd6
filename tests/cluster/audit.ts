import { isDeepStrictEqual } from 'node:util';
import { formatLog, parseBoard, parseLog, startGame, step, type Rules } from '@raiders/engine';
import type { RunResult } from '@raiders/protocol';
import { resultOf } from '@raiders/server/matches/stored';
import pg from 'pg';
import { auditRanked } from '../model/ranked.ts';
import { query } from '../support/postgres.ts';
import { differenceOf } from '../support/shown.ts';
import type { Claim } from './witness.ts';

interface StoredRun {
  matchId: string;
  seat: number;
  playerId: string | null;
  mode: string;
  rules: Rules;
  board: string;
  log: string;
  head: number;
  team: number | null;
  startsAt: number;
  result: RunResult | null;
  unranked: string | null;
  settlements: number;
}

/** A time in which no node could commit a move. */
export interface Absence {
  readonly from: number;
  readonly to: number;
}

/** Has the database itself note each settlement that commits, so that a second one would show. */
export async function countSettlements(url: string): Promise<void> {
  await query(
    url,
    `CREATE TABLE settlement (id text);
     CREATE FUNCTION note_settlement() RETURNS trigger LANGUAGE plpgsql AS
       $$ BEGIN INSERT INTO settlement VALUES (NEW.id); RETURN NULL; END $$;
     CREATE TRIGGER note_settlement AFTER UPDATE OF result ON "Run"
       FOR EACH ROW WHEN (NEW.result IS NOT NULL AND NEW.result->'reward'->'bonus' IS NULL) EXECUTE FUNCTION note_settlement()`,
  );
}

const WRONG_GRANTS = `
  SELECT format('%s had its first clear of level %s other than once', "playerId", setup->'level') AS problem
  FROM "Run" JOIN "Match" ON "Match".id = "matchId"
  WHERE setup->>'mode' = 'campaign' AND result->>'outcome' = 'cleared' GROUP BY "playerId", setup->'level'
  HAVING count(*) FILTER (WHERE result#>>'{reward,firstClear}' = 'true') <> 1
  UNION ALL
  SELECT format('Expedition %s is not the sum of its boards', e.id)
  FROM "Expedition" e JOIN "Match" m ON setup->>'expedition' = e.id JOIN "Run" r ON r."matchId" = m.id
  GROUP BY e.id HAVING depth <> count(*) FILTER (WHERE result->>'outcome' = 'cleared')
    OR score <> sum((coalesce(result->'counted', result)#>>'{score,total}')::int)
  UNION ALL
  SELECT format('Duel %s does not have two tries, placed as their runs count', "heatId")
  FROM (
    SELECT "heatId", place, times[cardinality(times)] AS last, (coalesce(result->'counted', result)->'timeMs')::int AS ms,
      rank() OVER (PARTITION BY "heatId" ORDER BY times[cardinality(times)]) AS due
    FROM "Try" JOIN "Run" USING ("matchId") WHERE mode = 'duel'
  ) AS tried
  GROUP BY "heatId" HAVING count(*) <> 2 OR bool_or((place, last) IS DISTINCT FROM (due, ms))
  UNION ALL
  SELECT format('Ranked race %s was cleared on time, and left no recording', "matchId")
  FROM "Pairing" JOIN "Run" r USING ("matchId")
  WHERE result->>'outcome' = 'cleared' AND result->'counted' IS NULL AND unranked IS NULL
    AND NOT EXISTS (SELECT FROM "Recording" WHERE "runId" = r.id)`;

/** Holds what players were told against what is stored. */
export async function audit(
  url: string,
  claims: readonly Claim[],
  absences: readonly Absence[] = [],
) {
  const rows = await query<StoredRun>(
    url,
    `SELECT "matchId", seat, "playerId", setup->>'mode' AS mode, rules, board, log, head, team, result, unranked,
       (extract(epoch FROM "startsAt") * 1000)::float AS "startsAt",
       (SELECT count(*)::int FROM settlement WHERE id = "Run".id) AS settlements
     FROM "Run" JOIN "Match" ON "Match".id = "matchId"`,
  );
  const runs = rows.map((row) => ({ ...row, result: row.result && resultOf(row) }));
  const nameOf = ({ matchId, seat }: Claim | StoredRun) => `${matchId} seat ${seat}`;
  const stored = new Map(runs.map((run) => [nameOf(run), { ...run, log: parseLog(run.log) }]));
  const problems = new Set<string>();
  const links = new Set<string>();
  let clears = 0;
  let excused = 0;

  for (const claim of claims) {
    const name = nameOf(claim);
    const run = stored.get(name);
    if (claim.shown && run) {
      const rivals = runs.filter(
        ({ matchId, seat }) => matchId === run.matchId && seat !== run.seat,
      );
      // A move that missed a race's end is not stored, so that lateness cannot be read from the log.
      const wasLate =
        run.log.some(({ countsAt }) => countsAt) ||
        (run.result?.outcome !== 'cleared' && !isIn(absences, run.startsAt + claim.shown.timeMs));
      const difference = differenceOf(claim.shown, run, rivals, wasLate);
      if (difference) problems.add(`${name}: ${difference}`);
      clears++;
    }
    // A party adds its bonus once the whole round is over.
    if (claim.result && !isDeepStrictEqual(withoutBonus(claim.result), withoutBonus(run?.result)))
      problems.add(`${name}: a player saw another result`);
    if (!claim.entry) continue;
    const { seq, line } = claim.entry;
    const entry = run?.log[seq];
    links.add(`${name} ${seq}`);
    if (!entry) problems.add(`${name}: entry ${seq} was acknowledged and lost`);
    else if (formatLog([entry]) !== line) problems.add(`${name}: the log forked at ${seq}`);
  }

  for (const run of runs) {
    if (run.settlements !== 1) problems.add(`${nameOf(run)}: settled ${run.settlements} times`);
    const heldUp = parseLog(run.log).filter(({ at }) => isIn(absences, run.startsAt + at));
    excused += heldUp.length;
    if (heldUp.some(({ countsAt }) => countsAt))
      problems.add(`${nameOf(run)}: a player paid for the server's absence`);
    if (!replays(run)) problems.add(`${nameOf(run)}: the log does not replay to its result`);
  }

  const races = new Set(claims.map(({ matchId }) => matchId));
  for (const id of races) {
    const seats = runs.filter(({ matchId }) => matchId === id);
    const ends = seats.map(({ mode, result }) => `${mode}, ${result?.outcome} at ${result?.links}`);
    if (!seats.some(({ result }) => result?.outcome === 'cleared'))
      problems.add(`${id}: nobody finished (${ends.join('; ')})`);
  }

  const hits = runs.flatMap((run) => attacksOf(run, 'hit'));
  const attacks = runs.flatMap((run) => attacksOf(run, 'attack'));
  for (const hit of hits) {
    if (attacks.includes(hit)) attacks.splice(attacks.indexOf(hit), 1);
    else problems.add(`${hit}: taken more often than it was sent`);
  }

  const rated = runs.filter(({ result }) => result?.reward.rating).length;
  const ratings = (await query(url, 'SELECT FROM "Rating"')).length;
  if (ratings !== rated) problems.add(`${rated} rated runs made ${ratings} ratings`);
  for (const { problem } of await query<{ problem: string }>(url, WRONG_GRANTS))
    problems.add(problem);
  const runsOf = (mode: string) => runs.filter((run) => run.mode === mode);
  const { recordings } = await auditRankedRuns(url, runsOf('ranked'), problems);
  return {
    duelTries: runsOf('duel').length,
    clubTries: runsOf('daily').length,
    rankedRuns: runsOf('ranked').length,
    recordings,
    races: races.size,
    links: links.size,
    clears,
    excused,
    hits: hits.length,
    ratings,
    problems: [...problems],
  };
}

async function auditRankedRuns(url: string, runs: readonly StoredRun[], problems: Set<string>) {
  const pool = new pg.Pool({ connectionString: url });
  const checked = { ratedRuns: 0, recordings: 0 };
  for (const id of new Set(runs.flatMap(({ playerId }) => playerId ?? [])))
    await auditRanked(pool, { ids: new Set([id]) }, checked).catch((error) =>
      problems.add(String(error)),
    );
  await pool.end();
  return checked;
}

const isIn = (absences: readonly Absence[], time: number) =>
  absences.some(({ from, to }) => from <= time && time <= to);

const withoutBonus = (result?: RunResult | null) =>
  result && { ...result, reward: { ...result.reward, bonus: 0 } };

/** An attack and its hit have the same name. */
function attacksOf({ matchId, seat, log }: StoredRun, kind: 'attack' | 'hit'): string[] {
  return parseLog(log).flatMap(({ command }) => {
    if (!('attack' in command) || command.kind !== kind) return [];
    const [from, to] = kind === 'attack' ? [seat, command.seat] : [command.seat, seat];
    return `${matchId}: ${command.attack} from seat ${from} to seat ${to}`;
  });
}

function replays({ rules, board, log, head, result }: StoredRun): boolean {
  let game = startGame(rules, parseBoard(board));
  for (const entry of parseLog(log)) {
    const next = step(game, entry);
    if (!next.ok) return false;
    game = next.game;
  }
  return game.head === head && game.links === result?.links;
}
