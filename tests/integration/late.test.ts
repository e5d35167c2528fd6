import { findPairs, LEVELS, scoreOf, step, timeLeft } from '@raiders/engine';
import { afterAll, afterEach, beforeEach, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { startRace, startRatedRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp();
const proxy = await startTcpProxy([new URL(app.url).port]);
afterEach(() => proxy.setOffline(false));
afterAll(() => app.close().then(proxy.close));

const LONG_MS = 3_600_000;

const traveller = async () => (await app.account()).keepMoves().newTab(proxy.url);
const campaignOf = (player) => player.api('GET /api/campaign');
const startDaily = async (player) =>
  player.follow((await player.api('POST /api/daily/runs')).matchId);
const placeOn = async (player, board) =>
  (await player.api('GET /api/leaderboards/:board', { params: { board }, query: {} })).me;
const handIn = (player, match, body) =>
  player.api('POST /api/matches/:id/log', { params: { id: match.state.view.id }, body });

async function timedOut(match) {
  app.clock.advance(LONG_MS);
  const where = { id: match.state.view.id };
  await until(async () => (await app.db.prisma.match.findUnique({ where })).dueAt === null);
}

/** A log that clears the board, with a link every so often. */
function solve(game, everyMs) {
  const entries = [];
  for (let at = game.at + everyMs; game.pairsLeft > 0; at += everyMs) {
    const [[from, to]] = findPairs(game.board, 1);
    entries.push({ command: { kind: 'link', from, to }, at });
    game = step(game, entries.at(-1)).game;
  }
  return { seq: 0, entries };
}

describe('a level', () => {
  test('that was paused offline stood still, and goes on unranked', async () => {
    const player = await traveller();
    const match = await player.startLevel(1);
    proxy.setOffline(true);
    playLinks(match, 2);
    match.play({ kind: 'pause' });
    const left = timeLeft(match.run.game.clock, 0);
    await timedOut(match);
    proxy.setOffline(false);
    await acknowledged(match);
    await until(() => match.elapsed() > LONG_MS);
    expect(match.state.view.settled).toBe(false);
    expect(timeLeft(match.run.game.clock, match.elapsed())).toBe(left);

    match.play({ kind: 'resume' });
    playLinks(match);
    expect(await resultOf(match)).toMatchObject({
      outcome: 'cleared',
      reward: { unranked: 'late' },
    });
    expect(await placeOn(player, 'level-1')).toBeNull();
  });

  test('that was cleared offline counts after its limit, with the score that was shown', async () => {
    const player = await traveller();
    const match = await player.startLevel(1);
    const elsewhere = await player.newTab((await app.addNode()).url).follow(match.state.view.id);
    proxy.setOffline(true);
    match.play({ kind: 'compass' });
    playLinks(match);
    const { comboPoints } = match.run.game;
    await timedOut(match);
    expect((await resultOf(elsewhere)).outcome).toBe('timeout');
    proxy.setOffline(false);

    const { score, reward } = await resultOf(match);
    expect([score.combo, reward.firstClear, reward.unranked]).toEqual([comboPoints, true, 'late']);
    const { next, bag } = await campaignOf(player);
    expect([next, bag.compass]).toEqual([2, 3 - 1 + reward.props.compass]);
    await until(async () => (await resultOf(elsewhere)).outcome === 'cleared');
  });

  test('keeps its links through a closed tab, and its rank if they are in time', async () => {
    const player = await traveller();
    const tab = player.newTab();
    const match = await tab.startLevel(1);
    proxy.setOffline(true);
    playLinks(match, 3);
    tab.close();
    app.clock.advance(10_000);
    proxy.setOffline(false);
    await until(() => player.outbox.flush());
    expect(player.outbox.findMoves(match.state.view.id)).toBeUndefined();

    const resumed = await player.follow(match.state.view.id);
    expect(resumed.run.confirmed).toMatchObject({ links: 3, board: match.run.game.board });
    playLinks(resumed);
    expect((await resultOf(resumed)).reward.unranked).toBeUndefined();
    expect(await placeOn(player, 'level-1')).not.toBeNull();
  });

  test('loses no star to a short outage', async () => {
    const player = await traveller();
    const match = await player.startLevel(1);
    proxy.setOffline(true);
    playLinks(match);
    app.clock.advance(10_000);
    proxy.setOffline(false);
    const { score, counted, reward } = await resultOf(match);
    expect([score, reward.stars, reward.unranked]).toEqual([scoreOf(match.run.game), 3, undefined]);
    expect([score.combo > 0, counted.score.combo, counted.timeMs >= 9000]).toEqual([true, 0, true]);
    expect((await campaignOf(player)).levels[0].bestScore).toBe(score.total);
    expect((await placeOn(player, 'level-1')).entry.score).toBe(counted.score.total);
  });

  test('keeps the time that was played between a late resume and a pause', async () => {
    const player = await app.account();
    const match = await player.startLevel(1);
    match.play({ kind: 'pause' });
    await acknowledged(match);
    const { game } = match.run;
    const resume = { command: { kind: 'resume' }, at: 10_000 };
    const links = solve(step(game, resume).game, 2000).entries;
    app.clock.advance(50_000);
    await handIn(player, match, { seq: 1, entries: [resume, ...links] });
    const { timeMs, counted } = await resultOf(match);
    expect(timeMs).toBe(game.at + 24_000);
    expect(counted.timeMs).toBeGreaterThanOrEqual(game.at + 39_000);
  });

  test.each([
    [3, undefined],
    [4, 'pauses'],
  ])('with %i pauses keeps its stars, and is unranked for: %s', async (pauses, unranked) => {
    const player = await app.account();
    const match = await player.startLevel(1);
    for (let pause = 0; pause < pauses; pause++)
      for (const kind of ['pause', 'resume']) match.play({ kind });
    playLinks(match);
    const { reward } = await resultOf(match);
    expect([
      reward.firstClear,
      reward.unranked,
      (await placeOn(player, 'level-1')) === null,
    ]).toEqual([true, unranked, pauses > 3]);
  });

  test.each([0, 11])(
    'that was cleared offline after %i links counts, though another device has started a level',
    async (links) => {
      const player = await traveller();
      const match = await player.startLevel(1);
      playLinks(match, links);
      await acknowledged(match);
      const other = player.newTab(app.url);
      Object.assign(other, { outbox: undefined });
      const watching = await other.follow(match.state.view.id);
      proxy.setOffline(true);
      playLinks(match);
      const next = await other.startLevel(1);
      expect((await resultOf(watching)).outcome).toBe('resigned');

      proxy.setOffline(false);
      expect(await resultOf(match)).toMatchObject({
        outcome: 'cleared',
        reward: { stars: 3, unranked: 'late' },
      });
      expect(await campaignOf(other)).toMatchObject({
        next: 2,
        open: { matchId: next.state.view.id },
      });
      await until(async () => (await resultOf(watching)).outcome === 'cleared');
    },
  );

  test('that timed out anyway is one loss, however many late links follow', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const { entries } = solve(match.run.game, 500);
    await timedOut(match);
    for (const seq of [0, 1]) await handIn(player, match, { seq, entries: [entries[seq]] });
    await until(async () => (await resultOf(match)).links === 2);
    expect(await resultOf(match)).toMatchObject({ outcome: 'timeout', counted: { links: 0 } });
    expect((await campaignOf(player)).levels[0].losses).toBe(1);
  });

  test('is unranked if its late moves used props that the bag no longer has', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    await app.db.prisma.bagItem.updateMany({
      where: { playerId: player.me.id },
      data: { count: 0 },
    });
    const entries = [{ command: { kind: 'compass' }, at: 0 }];
    expect(await handIn(player, match, { seq: 0, entries })).toEqual({ taken: 1, as: 'late' });
  });

  test('tells what its bag has paid', async () => {
    const player = await app.guest();
    for (let level = 1; level < 9; level++) await player.clearLevel(level);
    const { matchId, bag } = await player.api('POST /api/campaign/:level/runs', {
      params: { level: 9 },
      body: {},
    });
    const match = await player.follow(matchId);
    match.play({ kind: 'shuffle' });
    await acknowledged(match);
    expect(await campaignOf(player)).toMatchObject({
      bag: { shuffle: bag.shuffle - 1 },
      open: { used: { shuffle: 1 } },
    });
  });
});

test('a log that is handed in twice, even at once, earns once', async () => {
  const player = await app.guest();
  const match = await player.startLevel(1);
  const log = solve(match.run.game, 500);
  await timedOut(match);
  const receipts = await Promise.all([1, 2, 3].map(() => handIn(player, match, log)));
  expect(receipts.map(({ taken }) => taken).sort()).toEqual([0, 0, 12]);
  expect((await campaignOf(player)).bag.compass).toBe(3 + 3);
});

describe('a forged log is refused, and changes nothing', () => {
  const change = (index, fields) => (log) => ({
    ...log,
    entries: log.entries.map((entry, i) => (i === index ? { ...entry, ...fields } : entry)),
  });
  const bombs = ({ entries }) => ({
    seq: 0,
    entries: entries.map(({ command, at }) => ({ command: { ...command, kind: 'bomb' }, at })),
  });

  test.each([
    ['early', 'more time than has passed', change(11, { at: 60_000 })],
    ['out-of-order', 'time that runs backward', change(5, { at: 0 })],
    ['out-of-order', 'a gap', (log) => ({ ...log, seq: 1 })],
    ['not-a-pair', 'an illegal link', change(5, { command: { kind: 'link', from: 0, to: 0 } })],
    ['malformed', 'a shuffle of its own', change(0, { shuffled: [1, 1] })],
    ['no-prop', 'props that the bag lacks', bombs],
  ])('%s: %s', async (code, _, forge) => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    app.clock.advance(10_000);
    await expect(handIn(player, match, forge(solve(match.run.game, 500)))).rejects.toMatchObject({
      code,
    });
    const where = { playerId: player.me.id };
    expect(await app.db.prisma.run.findFirst({ where })).toMatchObject({
      head: 0,
      unranked: null,
    });
  });

  test('past its own clock, against the stored log, or for another player', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const honest = solve(match.run.game, 500);
    const slow = change(11, { at: LEVELS[0].timeLimitMs + 1 })(honest);
    await timedOut(match);
    await expect(handIn(player, match, slow)).rejects.toMatchObject({ code: 'late' });
    await expect(handIn(await app.guest(), match, honest)).rejects.toMatchObject({
      code: 'not-your-seat',
    });
    await handIn(player, match, { seq: 0, entries: [{ command: { kind: 'pause' }, at: 0 }] });
    await expect(handIn(player, match, honest)).rejects.toMatchObject({ code: 'conflict' });
    expect((await campaignOf(player)).next).toBe(1);
  });
});

describe('the daily try', () => {
  test('stays ranked through a tunnel', async () => {
    const player = await traveller();
    const match = await startDaily(player);
    proxy.setOffline(true);
    playLinks(match);
    app.clock.advance(10_000);
    proxy.setOffline(false);
    expect(await resultOf(match)).toMatchObject({
      outcome: 'cleared',
      counted: { score: { combo: 0 } },
    });
    expect(await placeOn(player, 'daily')).not.toBeNull();
  });

  test.each([
    ['gives up the rank of a time-out for a clear', Infinity, 'cleared', false],
    ['keeps that rank where it timed out anyway', 2, 'timeout', true],
  ])('%s', async (_, links, outcome, ranked) => {
    const player = await traveller();
    const match = await startDaily(player);
    playLinks(match, 2);
    await acknowledged(match);
    proxy.setOffline(true);
    playLinks(match, links);
    await timedOut(match);
    proxy.setOffline(false);
    expect((await resultOf(match)).outcome).toBe(outcome);
    expect((await placeOn(player, `daily-${match.state.view.setup.day}`)) !== null).toBe(ranked);
    expect((await player.api('GET /api/daily')).streak).toBe(1);
  });
});

test('in a race the deadline stands', async () => {
  const [player, rival] = [await traveller(), await app.guest()];
  const { matches } = await startRace([player, rival]);
  const log = solve(matches[0].run.game, 1);
  playLinks(matches[1], 1);
  await acknowledged(matches[1]);
  await timedOut(matches[0]);
  await expect(handIn(player, matches[0], log)).rejects.toMatchObject({ code: 'late' });
  expect(await resultOf(matches[0])).toMatchObject({ place: 2, links: 0 });
});

test.each([
  [2, 'is turned away'],
  [3, 'is stored with both times'],
])('in a race of %i, an earlier finish that arrives later loses, and %s', async (seats) => {
  const players = [await traveller(), await app.guest(), await app.guest()].slice(0, seats);
  const {
    matches: [cutOff, winner, third],
  } = await startRace(players);
  proxy.setOffline(true);
  playLinks(cutOff);
  const clearedAt = cutOff.run.game.at;
  await letTimePass(app.clock, 5000, winner);
  playLinks(winner);
  await acknowledged(winner);
  third?.play({ kind: 'resign' });
  app.clock.advance(5000);
  proxy.setOffline(false);

  const result = await resultOf(cutOff);
  expect([result.place, (await resultOf(winner)).place]).toEqual([2, 1]);
  if (third) expect([result.timeMs, result.counted.timeMs >= 9000]).toEqual([clearedAt, true]);
  else expect([result.outcome, cutOff.state.missedClearAt]).toEqual(['unfinished', clearedAt]);
});

describe('a solved board that is handed in with no time between its links', () => {
  // A node for each test, since one that stayed would settle other tests' time-outs by its own limit.
  let strict;
  beforeEach(async () => void (strict = await app.addNode({ limits: { minMsPerLink: 250 } })));

  async function cheat(player, match, at) {
    app.clock.advance(20_000);
    const entries = solve(match.run.game, 0).entries.map((entry) => ({ ...entry, at }));
    await handIn(player, match, { seq: 0, entries });
    return resultOf(match);
  }

  test.each([
    ['daily', 0],
    ['sprint', 0],
    ['daily', 20_000],
  ])('is unranked in the %s, at %i ms', async (mode, at) => {
    const player = await strict.account();
    const match = await player.follow((await player.api(`POST /api/${mode}/runs`)).matchId);
    expect((await cheat(player, match, at)).reward.unranked).toBe('pace');
    expect([await placeOn(player, mode), (await player.api('GET /api/sprint')).best]).toEqual([
      null,
      null,
    ]);
  });

  test('wins no rating', async () => {
    const players = [await strict.account(), await strict.account()];
    const matches = await startRatedRace(players);
    playLinks(matches[1], 1);
    const results = [await cheat(players[0], matches[0], 0), await resultOf(matches[1])];
    expect(results.map(({ reward }) => reward.rating)).toEqual([undefined, undefined]);
  });

  test('sets no best time as a late log', async () => {
    const player = await strict.account();
    const match = await player.startLevel(1);
    await timedOut(match);
    await cheat(player, match, 0);
    expect((await campaignOf(player)).levels[0]).toMatchObject({ stars: 3, bestTimeMs: null });
  });
});
