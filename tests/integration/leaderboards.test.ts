import { seededRandom } from '@raiders/engine';
import { lockPlayers } from '@raiders/server/accounts/players';
import { setBest } from '@raiders/server/leaderboards/bests';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playTry } from '../support/friends.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';

const app = await startApp();
afterAll(app.close);

const DAY = 86_400_000;
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const boardOf = (player, board, query = {}) =>
  player.api('GET /api/leaderboards/:board', { params: { board }, query });
const replayOf = (player, id) => player.api('GET /api/replays/:id', { params: { id } });
const startDaily = async (player) =>
  player.follow((await player.api('POST /api/daily/runs')).matchId);

function finish(match) {
  playLinks(match);
  return resultOf(match);
}

test('an empty board is empty, and an unknown one is not found', async () => {
  expect(await boardOf(app.visitor(), 'level-31')).toEqual({
    board: 'level-31',
    total: 0,
    entries: [],
    next: null,
    me: null,
  });
  for (const board of ['level-32', 'daily-2027-02-30', 'x'])
    await refused(boardOf(app.visitor(), board), 'not-found');
});

test('a guest sees the place they would take, and takes it by signing up', async () => {
  const leader = await app.account();
  await leader.clearLevel(1);
  const guest = await app.guest();
  const match = await guest.startLevel(1);
  await letTimePass(app.clock, 20_000, match);
  const { runId, score } = await finish(match);

  const me = {
    entry: { rank: 2, score: score.total, runId },
    above: [{ player: leader.me }],
    below: [],
  };
  expect(await boardOf(guest, 'level-1')).toMatchObject({ total: 1, me: { ...me, listed: false } });
  await guest.signUp('Runner-up');
  expect(await boardOf(guest, 'level-1')).toMatchObject({ total: 2, me: { ...me, listed: true } });
  expect((await boardOf(app.visitor(), 'campaign')).entries[1]).toMatchObject(me.entry);
});

test('ranks agree with a brute-force ordering, under ties and concurrent updates', async () => {
  const random = seededRandom(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const viewers = await Promise.all([1, 2, 3, 4].map(() => app.account()));
  const crowd = Array.from({ length: 60 }, (_, i) => ({
    id: `p${100 + i}`,
    name: `p${i}`,
    nameKey: `p${i}`,
    avatar: 1,
    createdAt: new Date(),
  }));
  await app.db.prisma.player.createMany({ data: crowd });
  const ids = [...crowd, ...viewers.map(({ me }) => me)].map(({ id }) => id);
  // On and around the edges of the counting buckets.
  const scores = [
    0, 1, 63, 64, 65, 4095, 4096, 4097, 262_143, 262_144, 16_777_215, 16_777_216, 40_000_000,
  ];
  const board = 'level-9';

  await Promise.all(
    [...ids, ...ids, ...ids].map((playerId, i) => {
      const best = {
        playerId,
        board,
        score: pick(scores),
        achievedAt: new Date(pick([1, 2, 3])),
        runId: `r${i}`,
      };
      return app.db.transaction((tx) => lockPlayers(tx, [playerId]).then(() => setBest(tx, best)));
    }),
  );
  await app.db.prisma.player.deleteMany({ where: { id: { in: ids.slice(0, 5) } } });

  const rows = await app.db.prisma.best.findMany({ where: { board } });
  const expected = rows
    .sort(
      (a, b) =>
        b.score - a.score || a.achievedAt - b.achievedAt || (a.playerId < b.playerId ? -1 : 1),
    )
    .map(({ playerId, score }) => [playerId, 1 + rows.filter((row) => row.score > score).length]);
  const brief = (entries) => entries.map(({ player, rank }) => [player.id, rank]);

  const paged = [];
  for (let after; after !== null;) {
    const page = await boardOf(app.visitor(), board, { after, limit: 7 });
    expect(page.total).toBe(59);
    paged.push(...page.entries);
    after = page.next;
  }
  expect(brief(paged)).toEqual(expected);

  for (const viewer of viewers) {
    const { above, entry, below } = (await boardOf(viewer, board)).me;
    const index = expected.findIndex(([id]) => id === viewer.me.id);
    expect(brief([...above, entry, ...below])).toEqual(
      expected.slice(Math.max(0, index - 2), index + 3),
    );
  }
});

test('a level also ranks by time, among clears with no prop and no pause', async () => {
  const players = await Promise.all([1, 2, 3].map(() => app.account()));
  for (const player of players) await player.clearLevel(1);
  async function clear(player, seconds, ...kinds) {
    const match = await player.startLevel(2);
    for (const kind of kinds) match.play({ kind });
    await acknowledged(match);
    if (seconds) await letTimePass(app.clock, seconds * 1000, match);
    return finish(match);
  }
  const [slow, quick, aided] = players;
  const results = [await clear(quick, 20), await clear(slow, 40)];
  await clear(quick, 30);
  for (const kinds of [['compass'], ['pause', 'resume']]) await clear(aided, 0, ...kinds);

  const first = await boardOf(slow, 'level-2-v2', { by: 'time', limit: 1 });
  const second = await boardOf(slow, 'level-2-v2', { by: 'time', after: first.next });
  expect([...first.entries, ...second.entries]).toMatchObject(
    results.map(({ runId, timeMs, score }, index) => ({
      rank: index + 1,
      runId,
      timeMs,
      score: score.total,
    })),
  );
  expect(first).toMatchObject({
    board: 'level-2-v2',
    total: 2,
    me: { entry: { rank: 2 }, above: [{ player: quick.me }] },
  });
  expect(
    (await boardOf(slow, 'level-2-v2', { by: 'time', among: 'friends' })).entries,
  ).toMatchObject([{ rank: 1, timeMs: results[1].timeMs }]);
  const byScore = await boardOf(slow, 'level-2-v2');
  expect([byScore.total, byScore.entries[0].timeMs]).toEqual([3, undefined]);
  await refused(boardOf(slow, 'campaign', { by: 'time' }), 'not-found');

  // A Journey row opens the runs that add up to it.
  const params = { board: 'campaign', id: quick.me.id };
  const { parts } = await slow.api('GET /api/leaderboards/:board/players/:id', {
    params,
    query: {},
  });
  expect(parts).toMatchObject([
    { setup: { level: 1 } },
    { setup: { level: 2 }, runId: results[0].runId },
  ]);
  expect(parts[0].score + parts[1].score).toBe((await boardOf(quick, 'campaign')).me.entry.score);
});

test("the journey's total keeps a best from a level's first edition that a new game does not beat", async () => {
  const player = await app.account();
  const [first, second] = [await player.clearLevel(1), await player.clearLevel(2)];
  const former = { board: 'level-2', score: 99_000 };
  const where = { playerId: player.me.id, board: 'level-2-v2' };
  await app.db.prisma.best.updateMany({ where, data: former });
  await app.db.prisma.rankedRun.updateMany({ where, data: former });

  const { score } = await player.clearLevel(2);
  const mine = async (board) => (await boardOf(player, board)).me.entry.score;
  expect(await Promise.all(['campaign', 'level-2', 'level-2-v2'].map(mine))).toEqual([
    first.score.total + 99_000,
    99_000,
    score.total,
  ]);
  const { parts } = await player.api('GET /api/leaderboards/:board/players/:id', {
    params: { board: 'campaign', id: player.me.id },
    query: {},
  });
  expect(parts.map(({ runId }) => runId)).toEqual([first.runId, second.runId]);
});

describe('pace', async () => {
  const strict = await app.addNode({ limits: { minMsPerLink: 5000 } });

  test('that no person could reach keeps its progress but stays off the boards', async () => {
    const player = await strict.account();
    expect((await player.clearLevel(1)).reward).toMatchObject({
      unranked: 'pace',
      firstClear: true,
    });
    expect((await player.api('GET /api/campaign')).next).toBe(2);
    expect((await boardOf(player, 'level-1')).me).toBeNull();
    const { levels } = await player.api('GET /api/players/:name', { params: player.me });
    expect(levels).toEqual([
      { number: 1, stars: 3, bestScore: null, bestTimeMs: null, editionTimes: {}, crown: false },
    ]);
  });

  test('is judged by the times on the device, so a wait does not hide a burst', async () => {
    const player = await strict.account();
    const match = await player.startLevel(1);
    await letTimePass(app.clock, 70_000, match);
    expect((await finish(match)).reward.unranked).toBe('pace');
  });
});

test('only leaderboards with somebody on them are offered, and a guest is offered their own', async () => {
  app.clock.advance(86_400_000);
  const [guest, other] = [await app.guest(), await app.guest()];
  const offered = async (player) => (await player.api('GET /api/leaderboards')).boards;
  await playTry(guest, await guest.api('POST /api/daily/runs'));
  expect(await offered(guest)).toContain('daily');
  expect(await offered(other)).not.toContain('daily');
  await guest.signUp('Early Bird');
  expect(await offered(other)).toContain('daily');
  app.clock.advance(86_400_000);
});

describe('the daily board', () => {
  test('is a copy for each, with one ranked try and then practice', async () => {
    const [player, other] = [await app.account(), await app.account()];
    const [match, resumed, others] = await Promise.all(
      [player, player.newTab(), other].map(startDaily),
    );
    expect(resumed.state.view.id).toBe(match.state.view.id);
    expect(others.state.view.board).not.toEqual(match.state.view.board);
    expect(others.state.view).toMatchObject({
      pairs: match.state.view.pairs,
      rules: match.state.view.rules,
    });

    playLinks(match, 3);
    match.play({ kind: 'resign' });
    const ranked = await resultOf(match);
    const again = await startDaily(player);
    expect(again.state.view.board).toEqual(match.state.view.board);
    const practice = await finish(again);
    expect(practice.reward.unranked).toBe('practice');
    expect((await boardOf(player, 'daily')).me.entry).toMatchObject({
      score: ranked.score.total,
      runId: ranked.runId,
    });
  });

  test('reaches replays, ghosts and spectators only after their own try', async () => {
    const [player, viewer] = [await app.account(), await app.account()];
    const match = await startDaily(player);
    const { runId } = await finish(match);
    const { matchId: ghostRace } = await player.api('POST /api/replays/:id/races', {
      params: { id: runId },
    });

    const own = await startDaily(viewer);
    for (const curious of [await app.guest(), viewer]) {
      await refused(replayOf(curious, runId), 'daily-hidden');
      await refused(
        curious.api('POST /api/replays/:id/races', { params: { id: runId } }),
        'daily-hidden',
      );
      const raw = await curious.rawSocket();
      for (const id of [match.state.view.id, ghostRace]) {
        raw.send({ type: 'follow', topic: `match:${id}` });
        const view = (await raw.next('match')).match;
        expect([view.board, ...view.seats.map(({ log }) => log)].filter(Boolean)).toEqual([]);
      }
    }
    await finish(own);
    expect((await replayOf(viewer, runId)).match.board).toEqual(match.state.view.board);

    await refused(replayOf(app.visitor(), runId), 'daily-hidden');
    app.clock.advance(DAY);
    expect((await replayOf(app.visitor(), runId)).seat).toBe(0);
  });

  test('counts a run that crosses midnight for the day it began, and keeps a streak', async () => {
    const player = await app.account();
    const { day, endsInMs } = await player.api('GET /api/daily');
    app.clock.advance(endsInMs - 60_000);
    const match = await startDaily(player);
    await letTimePass(app.clock, 90_000, match);
    expect(await player.api('GET /api/daily')).toMatchObject({
      ranked: null,
      streak: 1,
      open: match.state.view.id,
    });
    const { runId } = await finish(match);
    expect((await boardOf(player, `daily-${day}`)).me.entry.runId).toBe(runId);
    expect((await boardOf(player, 'daily')).me).toBeNull();

    // Its day keeps the result to share, with the spread, a mark in the calendar, and practice.
    const params = { day, month: day.slice(0, 7) };
    const { ranked, streak, spread } = await player.api('GET /api/daily/days/:day', { params });
    expect([ranked.runId, streak]).toEqual([runId, 1]);
    expect(spread.counts.indexOf(1)).toBe(Math.floor(ranked.result.score.total / spread.step));
    expect((await player.api('GET /api/daily/months/:month', { params })).days.at(-1)).toEqual({
      day,
      outcome: 'cleared',
    });
    const practise = (day) => player.api('POST /api/daily/days/:day/runs', { params: { day } });
    const [practice, twice] = [await practise(day), await practise(day)];
    expect(twice).toEqual(practice);
    const again = await player.follow(practice.matchId);
    expect(again.state.view.board).toEqual(match.state.view.board);
    expect((await finish(again)).reward).toEqual({ unranked: 'practice' });
    await startDaily(await app.guest());
    for (const closed of [(await player.api('GET /api/daily')).day, '2020-01-01'])
      await refused(practise(closed), 'not-found');

    const next = await startDaily(player);
    expect(next.state.view.setup.practice).toBe(false);
    expect(next.state.view.board).not.toEqual(match.state.view.board);
    expect((await player.api('GET /api/daily')).streak).toBe(2);
    app.clock.advance(2 * DAY);
    expect((await player.api('GET /api/daily')).streak).toBe(0);
  });
});

test('a replay is the stored log, and its ghost races without the pauses and earns nothing', async () => {
  const player = await app.account();
  const match = await player.startLevel(1);
  for (const [kind, ms] of [
    ['compass', 20_000],
    ['pause', 500_000],
    ['resume', 0],
  ]) {
    match.play({ kind });
    await acknowledged(match);
    if (ms) await letTimePass(app.clock, ms, match);
  }
  const { runId, timeMs } = await finish(match);
  const friend = await app.account();
  expect((await replayOf(friend, runId)).match.seats[0].log).toEqual(match.run.log);
  expect((await friend.api('GET /api/players/:name', { params: player.me })).recent).toMatchObject([
    { runId },
  ]);

  const race = await friend.follow(
    (await friend.api('POST /api/replays/:id/races', { params: { id: runId } })).matchId,
  );
  expect(race.state.view).toMatchObject({
    board: match.state.view.board,
    rules: { props: { compass: 1 } },
  });
  expect(race.state.view.seats[1].racer).toEqual({ kind: 'ghost', player: player.me });
  app.clock.advance(timeMs + 2000);
  expect(await resultOf(race)).toMatchObject({ place: 2, reward: {} });
  expect(race.state.view.seats[1].result).toMatchObject({ outcome: 'cleared', timeMs });
  expect((await boardOf(friend, 'level-1')).me).toBeNull();
});

describe('a streak', () => {
  const streakOf = async (player) => (await player.api('GET /api/daily')).streak;
  async function playAt(player, hours, links = 1) {
    app.clock.advance(hours * 3_600_000);
    const match = await startDaily(player);
    playLinks(match, links);
    match.play({ kind: 'resign' });
    await resultOf(match).finally(match.close);
  }
  async function atMidnight() {
    const player = await app.guest();
    app.clock.advance((await player.api('GET /api/daily')).endsInMs);
    return player;
  }

  // The hours count from midnight UTC, which is 16:00 in Los Angeles.
  test.each([
    ['15:00, and 18:00 the next day', [23, 27], 2],
    ['17:00, practice at 15:00, and then 23:00', [1, 22, 32], 2],
    ['a whole day off', [12, 48.01], 1],
  ])('in Los Angeles: %s', async (_, waits, streak) => {
    const player = await atMidnight();
    for (const hours of waits) await playAt(player, hours);
    expect(await streakOf(player)).toBe(streak);
  });

  test('earns Seven Suns only by tries with a link', async () => {
    const player = await atMidnight();
    for (const links of [0, 0, 0, 0, 0, 1, 1]) await playAt(player, 24, links);
    const { awards } = await player.api('POST /api/me/awards');
    expect(awards.find(({ name }) => name === 'seven-suns').progress).toBe(2);
  });
});

test("open practice on a past board does not pass for today's", async () => {
  const player = await app.guest();
  const { day } = (await startDaily(await app.guest())).state.view.setup;
  app.clock.advance(DAY);
  const practise = () => player.api('POST /api/daily/days/:day/runs', { params: { day } });
  await practise();
  expect((await player.api('GET /api/daily')).open).toBeNull();
  const { id, setup } = (await startDaily(player)).state.view;
  await practise();
  expect([setup.practice, (await player.api('GET /api/daily')).open]).toEqual([false, id]);
});
