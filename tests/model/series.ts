// The score that a series should have, counted afresh from the results of its races.
import assert from 'node:assert/strict';
import type { Room } from '@raiders/server/races/rooms/room';

export interface Placed {
  readonly matchId: string;
  readonly seat: number;
  readonly team: number | null;
  readonly playerId: string | null;
  readonly place: number | null;
}

function scoreOf(runs: readonly Placed[], isOurs: (run: Placed) => boolean) {
  const score = { wins: 0, points: 0 };
  for (const matchId of new Set(runs.map((run) => run.matchId))) {
    const race = runs.filter((run) => run.matchId === matchId);
    const sides = [...new Map(race.map((run) => [run.team ?? run.seat, run])).values()];
    const place = race.find(isOurs)?.place;
    if (!place) continue;
    if (place === 1 && sides.filter((side) => side.place === 1).length === 1) score.wins++;
    score.points += sides.filter((side) => Number(side.place) > place).length;
  }
  return score;
}

/** `people` are each person's ids. Gives the scores that were checked. */
export function auditSeries(
  room: Room,
  runs: readonly Placed[],
  people: readonly ReadonlySet<string>[],
) {
  const byTeam = room.teams.map((kept, team) => ({
    kept,
    due: scoreOf(runs, (run) => run.team === team),
  }));
  const byPerson = people.map((ids) => ({
    kept: [...room.members, ...room.departed].find(({ id }) => ids.has(id)),
    due: scoreOf(runs, (run) => run.team === null && ids.has(run.playerId ?? '')),
  }));
  return [...byTeam, ...byPerson].map(({ kept, due }) => {
    const points = room.settings.scoring === 'points' ? due.points : 0;
    assert.deepEqual(
      [kept?.wins ?? 0, kept?.points ?? 0],
      [due.wins, points],
      'A score has changed',
    );
    return { wins: due.wins, points };
  });
}
