import { findPairs, LEVELS, scoreOf } from '@raiders/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 5000 } });
afterAll(app.close);

const campaignOf = (player) => player.api('GET /api/campaign');
const compasses = async (player) => (await campaignOf(player)).bag.compass;

async function timeOut(player) {
  const match = await player.startLevel(1);
  app.clock.advance(LEVELS[0].timeLimitMs + 2000);
  return resultOf(match).finally(match.close);
}

test('a player clears all 31 levels, receives the treasure, and only then wins crowns', async () => {
  const player = await app.guest();
  for (const { number } of LEVELS) {
    expect(await campaignOf(player)).toMatchObject({ next: number, treasure: false });
    expect(await player.clearLevel(number)).toMatchObject({
      outcome: 'cleared',
      reward: { firstClear: true, stars: 3 },
    });
  }
  const { treasure, bag, levels } = await campaignOf(player);
  expect([treasure, levels.length]).toEqual([true, 31]);
  expect(bag).toEqual({ compass: 9, shuffle: 9, bomb: 9, hourglass: 9 });

  const { me } = await player.api('GET /api/leaderboards/:board', {
    params: { board: 'campaign' },
    query: {},
  });
  expect(me.entry.score).toBe(levels.reduce((sum, { bestScore }) => sum + bestScore, 0));

  // Level 4's crown is for speed, and this player has been as fast all along.
  const crownsOf = async (one) =>
    (await campaignOf(one)).levels.filter(({ crown }) => crown).map(({ number }) => number);
  expect(await crownsOf(player)).toEqual([]);
  expect((await player.clearLevel(4, true)).reward.crown).toBeUndefined();
  expect((await player.clearLevel(4)).reward.crown).toBe(true);

  const account = await app.account();
  for (const level of [1, 2]) await account.clearLevel(level);
  await player.signIn(account.me.name);
  expect(await crownsOf(account)).toEqual([4]);
  const [, { editionTimes, bestTimeMs }] = (await campaignOf(account)).levels;
  expect(editionTimes).toEqual({ 2: bestTimeMs });
});

test("the server charges a relic and plays a guardian itself, and that game's ghost can be raced", async () => {
  const player = await app.guest();
  for (let level = 1; level < 10; level++) await player.clearLevel(level);
  const match = await player.startLevel(10);
  const { id } = match.state.view;
  const early = { seq: 0, entries: [{ command: { kind: 'relic' }, at: 0 }] };
  await expect(
    player.api('POST /api/matches/:id/log', { params: { id }, body: early }),
  ).rejects.toMatchObject({ code: 'not-charged' });

  playLinks(match, 9);
  expect(match.play({ kind: 'relic' }).ok).toBe(true);
  await acknowledged(match);
  expect(match.run.game.quest.acts).toBeGreaterThan(1);
  expect((await player.newTab().follow(id)).run.game).toEqual(match.run.game);

  playLinks(match);
  const { runId, score } = await resultOf(match);
  expect(score).toEqual(scoreOf(match.run.game));
  expect(score.flawless).toBeGreaterThan(0);

  const rival = await app.guest();
  const race = await rival.api('POST /api/replays/:id/races', { params: { id: runId } });
  const { rules, seats } = (await rival.follow(race.matchId)).state.view;
  expect([rules.goal, rules.relics, seats.length]).toEqual([LEVELS[9].goal, ['xian'], 2]);
});

test('a locked level is refused, even after starting the one before', async () => {
  const player = await app.guest();
  await player.startLevel(1);
  await expect(player.startLevel(2)).rejects.toMatchObject({ code: 'level-locked' });
  await expect(player.startLevel(32)).rejects.toMatchObject({ code: 'malformed' });
});

test('a worse run never replaces a better one, and earns nothing', async () => {
  const player = await app.guest();
  await player.clearLevel(1);
  const before = await campaignOf(player);
  const match = await player.startLevel(1);
  await letTimePass(app.clock, 20_000, match);
  playLinks(match);
  const { reward, score } = await resultOf(match);
  expect(score.total).toBeLessThan(before.levels[0].bestScore);
  expect(reward).toMatchObject({ newBest: false, firstClear: false });
  expect(await campaignOf(player)).toEqual(before);
});

test('a reload finds the same board, score and props, and gains no time', async () => {
  const player = await app.guest();
  const match = await player.startLevel(1);
  playLinks(match, 3);
  match.play({ kind: 'compass' });
  await acknowledged(match);
  app.clock.advance(5000);
  const resumed = await player.newTab().follow((await campaignOf(player)).open.matchId);
  expect(resumed.run.game).toEqual(match.run.game);
  expect(resumed.elapsed()).toBeGreaterThanOrEqual(5000);
});

test('a pause stops the clock, and a restart closes the paused run', async () => {
  const player = await app.guest();
  const match = await player.startLevel(1);
  match.play({ kind: 'pause' });
  await acknowledged(match);
  app.clock.advance(3_600_000);
  const { matchId } = (await campaignOf(player)).open;
  await until(
    async () =>
      +(await app.db.prisma.match.findUnique({ where: { id: matchId } })).dueAt > app.clock.now(),
  );

  const fresh = await player.startLevel(1);
  expect(await resultOf(match)).toMatchObject({ outcome: 'resigned' });
  expect(fresh.run.game).toMatchObject({ head: 0, clock: { pausedAt: null } });
});

test('two tabs that start at once leave one run open', async () => {
  const player = await app.guest();
  const start = () =>
    player.api('POST /api/campaign/:level/runs', { params: { level: 1 }, body: {} });
  await Promise.all([start(), start(), start()]);
  expect(await app.db.prisma.run.count({ where: { playerId: player.me.id, open: true } })).toBe(1);
  expect(await compasses(player)).toBe(3);
});

test('relaxed play has no deadline, advances the journey and stays off the boards', async () => {
  const player = await app.account();
  const match = await player.startLevel(1, true);
  app.clock.advance(3_600_000);
  playLinks(match);
  expect(await resultOf(match)).toMatchObject({
    outcome: 'cleared',
    reward: { unranked: 'relaxed' },
  });
  expect((await campaignOf(player)).next).toBe(2);
  expect(await app.db.prisma.best.count({ where: { playerId: player.me.id } })).toBe(0);
});

test('a relaxed level has undo for whoever asks, and three stars for a slow, careful clear', async () => {
  const player = await app.guest();
  const start = async (body) =>
    player.follow(
      (await player.api('POST /api/campaign/:level/runs', { params: { level: 1 }, body })).matchId,
    );

  expect((await start({})).run.game.rules.undo).toBeUndefined();

  const match = await start({ relaxed: true });
  await letTimePass(app.clock, 3_600_000, match);
  playLinks(match, 2);
  expect(match.play({ kind: 'undo' }).game.links).toBe(1);
  // Too slowly for a combo, so that the score does not earn the third star.
  while (match.run.game.pairsLeft > 0) {
    await letTimePass(app.clock, 10_000, match);
    playLinks(match, 1);
  }
  const { reward, links, score } = await resultOf(match);
  expect(links).toBe(match.run.game.pairs);
  expect(score.total).toBeLessThan(LEVELS[0].stars[1]);
  expect(reward.stars).toBe(match.run.game.deadEnds ? 2 : 3);
});

test('a run that nobody follows times out by itself', async () => {
  const player = await app.guest();
  await player.api('POST /api/campaign/:level/runs', { params: { level: 1 }, body: {} });
  app.clock.advance(LEVELS[0].timeLimitMs + 2000);
  await until(async () => (await campaignOf(player)).open === null);
  expect((await campaignOf(player)).next).toBe(1);
});

describe('the bag', () => {
  test('pays once while a hint stands', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const raw = await player.rawSocket();
    const topic = `match:${match.state.view.id}`;
    raw.send({ type: 'follow', topic });
    for (const seq of [0, 0, 0, 1, 1])
      raw.send({ type: 'move', topic, seat: 0, seq, at: 0, command: { kind: 'compass' } });
    await until(() => raw.unread.filter(({ error }) => error === 'prop-not-needed').length === 2);
    expect(findPairs(match.run.game.board)).toContainEqual(match.run.game.hint);
    expect(await compasses(player)).toBe(2);
  });

  test('pays once when two tabs on two nodes use a prop together', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const other = await player.newTab((await app.addNode()).url).follow(match.state.view.id);
    for (const tab of [match, other]) tab.play({ kind: 'compass' });
    await Promise.all([match, other].map(acknowledged));
    expect(await compasses(player)).toBe(2);
  });

  test('refuses a prop that it lacks, and the board goes back', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const before = match.run.game;
    const [[from, to]] = findPairs(before.board);
    match.play({ kind: 'bomb', from, to });
    await until(() => match.state.refusal);
    expect([match.state.refusal, match.run.game]).toEqual(['no-prop', before]);
  });

  test('never goes below zero, and is topped up after repeated losses', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    for (let use = 0; use < 4; use++) {
      match.play({ kind: 'compass' });
      playLinks(match, 1);
    }
    await until(() => match.state.refusal === 'no-prop');
    expect(await compasses(player)).toBe(0);

    expect(await timeOut(player)).toMatchObject({ outcome: 'timeout', reward: {} });
    expect((await timeOut(player)).reward.props.compass).toBe(1);
    expect(await compasses(player)).toBe(1);
  });
});
