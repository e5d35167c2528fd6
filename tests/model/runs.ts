// What the stored runs must agree with: the room's settings, and what each person saw and did.
import assert from 'node:assert/strict';
import { parseLog } from '@raiders/engine';
import { teamSizes, type RunResult } from '@raiders/protocol';
import { resultOf } from '@raiders/server/matches/stored';
import type { Room } from '@raiders/server/races/rooms/room';
import type pg from 'pg';
import { differenceOf } from '../support/shown.ts';
import type { Person } from './person.ts';

export interface StoredRun {
  readonly matchId: string;
  readonly playerId: string;
  readonly seat: number;
  readonly team: number | null;
  readonly log: string;
  readonly open: boolean;
  readonly result: RunResult | null;
  readonly unranked: string | null;
  /** Its room's. */
  readonly code: string | null;
  readonly state: unknown;
}

/** One statement, so that the rooms and their races are of one moment. */
export async function readRuns(
  pool: pg.Pool,
  people: readonly Person[],
  codes: readonly string[],
): Promise<StoredRun[]> {
  const { rows } = await pool.query<StoredRun>(
    `SELECT "matchId", "playerId", seat, team, log, open, result, unranked, code, state
      FROM "Run" JOIN "Match" ON "Match".id = "matchId" LEFT JOIN "Room" ON code = setup->>'room'
      WHERE "playerId" = ANY($1) OR code = ANY($2)`,
    [people.flatMap(({ ids }) => [...ids]), codes],
  );
  return rows.map((row) => ({ ...row, result: row.result && resultOf(row) }));
}

/** Teams are even, and only a plain race is rated. */
export async function checkSeats(
  pool: pg.Pool,
  { settings }: Room,
  matchId: string,
): Promise<void> {
  const { rows } = await pool.query<{
    team: number | null;
    spared: boolean;
    rated: boolean;
  }>(
    `SELECT team, "headStart" IS NOT NULL AS spared, (setup->'rated')::bool AS rated
      FROM "Run" JOIN "Match" ON "Match".id = "matchId" WHERE "matchId" = $1`,
    [matchId],
  );
  const sizes = teamSizes(settings.teams);
  assert.deepEqual(
    sizes.map((_, team) => rows.filter((row) => row.team === team).length),
    sizes,
  );
  assert(
    settings.headStarts || !rows.some(({ spared }) => spared),
    'A head start was not asked for',
  );
  const isPlain = settings.mode === 'classic' && !settings.headStarts && sizes.length === 0;
  assert(isPlain || !rows.some(({ rated }) => rated), `${matchId} is rated`);
}

/** Nothing that they saw is lost, and nothing was given up for them. */
export function auditGames(
  runs: readonly StoredRun[],
  person: Person,
  checked: Record<'games' | 'resignations', number>,
): void {
  const mine = runs.filter(({ playerId }) => person.ids.has(playerId));
  for (const { matchId } of mine.filter(({ log }) => log.includes('resign'))) {
    checked.resignations++;
    assert(person.givenUp.has(matchId), `${matchId} was resigned unasked`);
  }

  for (const [matchId, seen] of person.seen) {
    const run = mine.find((one) => one.matchId === matchId);
    assert(run, `${matchId} is gone`);
    if (person.givenUp.has(matchId)) continue;
    checked.games++;
    const commands = parseLog(run.log).map(({ command }) => command.kind);
    const links = commands.filter((kind) => kind === 'link').length;
    if (seen.cleared) assert.equal(links, seen.links, `The clear of ${matchId} is gone`);
    else if (seen.paused) assert(run.open && commands.at(-1) === 'pause', `${matchId} ran on`);
    if (run.open) assert.equal(links, seen.links, `Links of ${matchId} are gone`);
    else if (seen.cleared) assert.equal(run.result?.outcome, 'cleared');
  }
}

export function auditClears(
  runs: readonly StoredRun[],
  person: Person,
  checked: { clears: number },
): void {
  for (const [matchId, shown] of person.shown) {
    const seats = runs.filter((run) => run.matchId === matchId);
    const own = seats.find(({ playerId }) => person.ids.has(playerId));
    if (!own?.result || (person.givenUp.has(matchId) && own.result.outcome !== 'cleared')) continue;
    const rivals = seats.filter((run) => run !== own);
    const difference = differenceOf(shown, own, rivals, person.lateIn.has(matchId));
    assert(!difference, `In ${matchId}, ${difference}:\n${own.log}`);
    checked.clears++;
  }
}

export function auditAttacks(runs: readonly StoredRun[], checked: { attacks: number }): void {
  // A bot's log is whole once its match is settled.
  const strikes = runs
    .filter(({ open }) => !open)
    .flatMap(({ matchId, seat, log }) =>
      parseLog(log).flatMap(({ command }) => {
        if (!('attack' in command)) return [];
        const [from, to] = command.kind === 'hit' ? [command.seat, seat] : [seat, command.seat];
        return [
          { kind: command.kind, key: `${command.attack} from ${from} to ${to} in ${matchId}` },
        ];
      }),
    );
  for (const key of new Set(strikes.map((strike) => strike.key))) {
    const count = (kind: string) =>
      strikes.filter((one) => one.key === key && one.kind === kind).length;
    checked.attacks += count('attack');
    assert(count('hit') <= count('attack'), `A ${key} landed more often than it was fired`);
  }
}
