import { isDeepStrictEqual } from 'node:util';
import { formatLog, parseBoard, parseLog, startGame, step, type Rules } from '@raiders/engine';
import type { RunResult } from '@raiders/protocol';
import { query } from '../support/postgres.ts';
import type { Claim } from './witness.ts';

interface StoredRun {
  matchId: string;
  seat: number;
  mode: string;
  rules: Rules;
  board: string;
  log: string;
  head: number;
  result: RunResult | null;
  settlements: number;
}

/** Has the database itself note each settlement that commits, so that a second one would show. */
export async function countSettlements(url: string): Promise<void> {
  await query(
    url,
    `CREATE TABLE settlement (id text);
     CREATE FUNCTION note_settlement() RETURNS trigger LANGUAGE plpgsql AS
       $$ BEGIN INSERT INTO settlement VALUES (NEW.id); RETURN NULL; END $$;
     CREATE TRIGGER note_settlement AFTER UPDATE OF result ON "Run"
       FOR EACH ROW WHEN (NEW.result IS NOT NULL) EXECUTE FUNCTION note_settlement()`,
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
    OR score <> sum((result#>>'{score,total}')::int)`;

/** Holds what players were told against what is stored. */
export async function audit(url: string, claims: readonly Claim[]) {
  const runs = await query<StoredRun>(
    url,
    `SELECT "matchId", seat, setup->>'mode' AS mode, rules, board, log, head, result,
       (SELECT count(*)::int FROM settlement WHERE id = "Run".id) AS settlements
     FROM "Run" JOIN "Match" ON "Match".id = "matchId"`,
  );
  const nameOf = ({ matchId, seat }: Claim | StoredRun) => `${matchId} seat ${seat}`;
  const stored = new Map(runs.map((run) => [nameOf(run), { ...run, log: parseLog(run.log) }]));
  const problems = new Set<string>();
  const links = new Set<string>();

  for (const claim of claims) {
    const name = nameOf(claim);
    const run = stored.get(name);
    if (claim.result && !isDeepStrictEqual(claim.result, run?.result))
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
  return {
    races: races.size,
    links: links.size,
    hits: hits.length,
    ratings,
    problems: [...problems],
  };
}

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
