import { formatBoard, playBot, seededRandom } from '@raiders/engine';
import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 1e6, sweepMs: 200 } });
afterAll(app.close);

const start = async (player) => player.follow((await player.api('POST /api/sprint/runs')).matchId);
const boardOf = (player, period = 'week') =>
  player.api('GET /api/leaderboards/:board', { params: { board: 'sprint' }, query: { period } });
const profileOf = (player) => player.api('GET /api/players/:name', { params: player.me });

/** Each takes about so many seconds, or is resigned. */
async function sprint(player, ...seconds) {
  const results = [];
  for (const time of seconds) {
    const match = await start(player);
    if (time === null) match.play({ kind: 'resign' });
    else {
      await letTimePass(app.clock, time * 1000, match);
      playLinks(match);
    }
    results.push(await resultOf(match).finally(match.close));
  }
  return results;
}

const meanOf = (...results) => Math.round(results.reduce((sum, { timeMs }) => sum + timeMs, 0) / 3);

test('a run is a fresh 8×10 board with no props and no pause, which any node resumes', async () => {
  const player = await app.guest();
  const [match, twice] = await Promise.all([start(player), start(player.newTab())]);
  const { id, board } = match.state.view;
  expect([twice.state.view.id, board.rows, board.cols]).toEqual([id, 8, 10]);
  expect(match.play({ kind: 'pause' }).refusal).toBe('cannot-pause');
  expect(match.play({ kind: 'compass' }).refusal).toBe('no-prop');
  playLinks(match, 3);
  await acknowledged(match);

  const elsewhere = player.newTab((await app.addNode()).url);
  expect((await elsewhere.api('GET /api/sprint')).open).toBe(id);
  const resumed = await start(elsewhere);
  expect(resumed.run.game.links).toBe(3);
  playLinks(resumed);
  const { runId, timeMs } = await resultOf(resumed);
  const splits = resumed.run.log.map(({ at }) => at);
  expect(await player.api('GET /api/sprint')).toMatchObject({
    open: null,
    best: { runId, timeMs, splits },
  });
  expect(formatBoard((await start(player)).state.view.board)).not.toBe(formatBoard(board));
});

test('a run that needs a late log is kept, and counts as the worst', async () => {
  const player = await app.guest();
  const match = await start(player);
  const entries = playBot(match.run.game, 'expert', seededRandom(1)).map(({ command, at }) => ({
    command,
    at,
  }));
  app.clock.advance(5 * 60_000);
  await resultOf(match);
  const params = { id: match.state.view.id };
  await player.api('POST /api/matches/:id/log', { params, body: { seq: 0, entries } });
  expect(await player.api('GET /api/sprint')).toMatchObject({
    runs: [{ timeMs: null, unranked: 'late' }],
    best: null,
  });
  expect(await resultOf(await player.follow(params.id))).toMatchObject({
    outcome: 'cleared',
    counted: { outcome: 'timeout', links: 0 },
  });
});

test('the figure is the middle three of five in a row, and its row opens those five', async () => {
  const player = await app.account();
  const runs = await sprint(player, 70, 40, null, 90);
  expect((await boardOf(player)).me).toBeNull();
  runs.push(...(await sprint(player, 60)));
  expect(runs[4].reward).toEqual({ newBest: true });
  const timeMs = meanOf(runs[0], runs[3], runs[4]);
  for (const period of ['week', 'all'])
    expect((await boardOf(player, period)).me.entry).toMatchObject({ rank: 1, timeMs });

  // Walking away is the worst too, and two of the worst leave no average.
  const left = await start(player);
  app.clock.advance(5 * 60_000);
  await resultOf(left);
  expect(await player.api('GET /api/sprint')).toMatchObject({ averageMs: null, toGo: 2 });
  await sprint(player, 10, 10);
  expect(await player.api('GET /api/sprint')).toMatchObject({
    runs: [{ runId: runs[3].runId }, {}, { timeMs: null }, {}, {}],
  });
  const params = { board: 'sprint', id: player.me.id };
  const partsNow = async () =>
    (await app.visitor().api('GET /api/leaderboards/:board/players/:id', { params, query: {} }))
      .parts;
  const parts = await partsNow();
  expect(parts.map((part) => part.timeMs === null)).toEqual([false, false, true, false, false]);
  expect((await boardOf(player)).me.entry.timeMs).toBe(
    meanOf(parts[0], parts[1], parts[3].timeMs > parts[4].timeMs ? parts[3] : parts[4]),
  );
  const where = { playerId: player.me.id, board: 'sprint' };
  expect(await app.db.prisma.rankedRun.count({ where })).toBe(2);
  for (const { runId: id } of parts)
    expect((await player.api('GET /api/replays/:id', { params: { id } })).match.setup.mode).toBe(
      'sprint',
    );
});

test("a week's top three keep a trophy, which a later sign-up does not take", async () => {
  app.clock.advance((await (await app.guest()).api('GET /api/sprint')).weekEndsInMs + 1000);
  const players = await Promise.all([app.guest(), ...[1, 2, 3, 4].map(() => app.account())]);
  for (const [index, player] of players.entries())
    await sprint(player, ...Array(5).fill(10 + 20 * index));
  const [guest, first] = players;
  expect((await profileOf(first)).trophies).toEqual([]);

  app.clock.advance((await first.api('GET /api/sprint')).weekEndsInMs + 3_600_000);
  await until(async () => (await profileOf(first)).trophies.length);
  await guest.signUp('Latecomer');
  const trophies = await Promise.all(
    players.map(async (player) => (await profileOf(player)).trophies),
  );
  expect(trophies.map((own) => own.map(({ place }) => place))).toEqual([[], [1], [2], [3], []]);
  expect(trophies[1][0].week).toBe('2027-03-08');

  // Last week's runs make no figure for this week.
  await sprint(first, 20);
  expect((await boardOf(first)).total).toBe(0);
  expect(await first.api('GET /api/sprint')).toMatchObject({ whyNot: 'last-week', toGo: 4 });
  const progress = await first.api('GET /api/me/progress');
  expect(progress.sprints.map(({ week }) => week)).toEqual(['2027-03-08', '2027-03-15']);
  expect(progress.pace[1].value).toBeGreaterThan(progress.pace[0].value);
  expect(progress.standings).toEqual([{ board: 'sprint', rank: 2, total: 6 }]);
  expect(progress.bestSprintMs).toBe((await boardOf(first, 'all')).me.entry.timeMs);
});

test("a guest's sprints are merged, shown on the profile, exported and deleted", async () => {
  await app.account('Sprinter');
  const player = await app.guest();
  const runs = await sprint(player, 5, 5, 5, 5, 5);
  await player.signIn('Sprinter');
  expect((await boardOf(player)).entries).toMatchObject([
    { player: player.me, runId: runs[4].runId },
  ]);
  expect((await profileOf(player)).recent).toHaveLength(5);
  const { sprintRuns, fastest, bests } = await player.api('GET /api/me/export');
  expect([sprintRuns.length, fastest.length, bests.length]).toEqual([5, 2, 0]);
  expect(sprintRuns.map(({ averageMs }) => averageMs).slice(3)).toEqual([null, fastest[0].timeMs]);

  await player.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect((await boardOf(player)).total).toBe(0);
  expect(await app.db.prisma.run.count({ where: { id: runs[0].runId } })).toBe(0);
});

test("an account's and a guest's sprints are one history, but no average that joins them is ranked", async () => {
  const account = await app.account();
  const own = await sprint(account, 60, 60, 60, 60, 60);
  const best = (await boardOf(account)).me.entry;
  const guest = await app.guest();
  const brought = await sprint(guest, 10, 10);
  await guest.signIn(account.me.name);

  const { runs, averageMs, ...rest } = await account.api('GET /api/sprint');
  expect(runs.map(({ runId }) => runId)).toEqual(
    [...own.slice(2), ...brought].map(({ runId }) => runId),
  );
  expect(averageMs).toBeLessThan(best.timeMs);
  expect(rest).toMatchObject({ whyNot: 'guest', toGo: 3, bestAverageMs: best.timeMs });
  await sprint(account, 30, 30);
  expect((await boardOf(account)).me.entry).toMatchObject({ runId: best.runId });
  const [fifth] = await sprint(account, 30);
  expect((await boardOf(account)).me.entry.runId).toBe(fifth.runId);
  expect(await account.api('GET /api/sprint')).toMatchObject({ whyNot: null, toGo: 0 });
});
