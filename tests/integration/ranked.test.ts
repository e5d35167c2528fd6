// Ranked races against recordings and bots.
import { linksByKind, parseBoard, playBot, seededRandom } from '@raiders/engine';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playAtItsPace } from '../support/paced.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { raceRecording, rivalOf, startRanked } from '../support/ranked.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { sweepMs: 200, idleGuestMs: 1e12, lagAllowanceMs: 5000 } });
afterAll(app.close);
const { prisma } = app.db;
const DAY = 86_400_000;

beforeEach(() => prisma.recording.deleteMany());

const race = (player, share) => raceRecording(app.clock, player, share);
const ratingOf = async (player) => (await player.api('GET /api/ranked')).rating;
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const isListed = async ({ me }) =>
  (
    await app.visitor().api('GET /api/leaderboards/:board', { params: { board: 'rating' } })
  ).entries.some(({ player }) => player.id === me.id);

/** The rival that a newcomer is given. They give up at once, and so add nothing to the pool. */
async function nextRival(player) {
  const match = await startRanked(player ?? (await app.guest()));
  match.play({ kind: 'resign' });
  await resultOf(match);
  return rivalOf(match);
}

async function newModerator() {
  const moderator = await app.account();
  await prisma.player.update({ where: { id: moderator.me.id }, data: { moderator: true } });
  return moderator;
}
const moderate = async (body) => (await newModerator()).api('POST /api/admin/acts', { body });

const writtenClear = (match, atMs) =>
  playBot(match.run.game, 'expert', seededRandom(1)).map(({ command }) => ({ command, at: atMs }));
const handIn = (player, match, entries) =>
  player.api('POST /api/matches/:id/log', {
    params: { id: match.state.view.id },
    body: { seq: 0, entries },
  });

describe('somebody alone', () => {
  test('races bots of their strength, passes the ceiling of live races, and is listed', async () => {
    const player = await app.account();
    const results = [];
    for (let round = 0; round < 5; round++) {
      expect(await isListed(player)).toBe(false);
      results.push(await race(player, 0.8));
    }
    for (const { rival, reward } of results) {
      expect(rival).toMatchObject({
        player: null,
        botRating: 100 * Math.round(reward.rating.before / 100),
      });
      expect(reward.won).toBe(true);
    }
    expect(new Set(results.map(({ view }) => view.setup.heat)).size).toBe(5);
    const ratings = results.map(({ reward }) => reward.rating);
    expect(ratings.map(({ provisional, newTier }) => [provisional, newTier])).toEqual([
      ...Array(4).fill([true, undefined]),
      [false, true],
    ]);
    expect(ratings[4].after).toBeGreaterThan(1900);
    expect(await ratingOf(player)).toEqual({ value: ratings[4].after, provisional: false });
    expect(await isListed(player)).toBe(true);
    const { awards } = await player.api('POST /api/me/awards');
    expect(awards.find(({ name }) => name === 'champion').progress).toBe(5);
  });

  test('gains more by a wider margin', async () => {
    const changes = [];
    for (const share of [0.8, 0.95, 1.05, 1.2]) {
      await prisma.recording.deleteMany();
      const { before, after } = (await race(await app.guest(), share)).reward.rating;
      changes.push(after - before);
    }
    expect(changes.map(Math.sign)).toEqual([1, 1, -1, -1]);
    expect(changes).toEqual([...changes].sort((a, b) => b - a));
  });

  test('who taps twice is in one race', async () => {
    const player = await app.guest();
    const [a, b] = await Promise.all([0, 1].map(() => player.api('POST /api/ranked/runs')));
    expect([b.matchId, (await player.api('GET /api/ranked')).open]).toEqual([a.matchId, a.matchId]);
  });

  test.each([
    ['resigning in the lead', (_, match) => match.play({ kind: 'resign' })],
    ['walking away', () => app.clock.advance(250_000)],
    ['starting another game', (player) => player.startLevel(1)],
  ])('loses by %s', async (_, leave) => {
    const player = await app.guest();
    const match = await startRanked(player);
    playLinks(match, 10);
    await acknowledged(match);
    await leave(player, match);
    const { won, rating } = (await resultOf(match)).reward;
    expect([won, rating.after < 1100]).toEqual([false, true]);
    expect(await prisma.recording.count()).toBe(0);
  });

  test('is told of a tier only the first time that they reach it', async () => {
    const player = await app.account();
    // A settled rating of 1,690.
    const data = {
      playerId: player.me.id,
      number: 20,
      mu: 29.75,
      sigma: 2,
      at: new Date(app.clock.now()),
    };
    await prisma.rating.create({ data });
    const ratings = [];
    for (const share of [0.85, 1.4, 0.7]) ratings.push((await race(player, share)).reward.rating);
    expect(ratings.map(({ after, newTier }) => [after >= 1700, newTier])).toEqual([
      [true, true],
      [false, undefined],
      [true, undefined],
    ]);
  });

  test('leaves the leaderboard after a month, and comes back with the same rating', async () => {
    const player = await app.account();
    for (let round = 0; round < 5; round++) await race(player, 1);
    const { value } = await ratingOf(player);
    app.clock.advance(29 * DAY);
    const recent = await app.account();
    for (let round = 0; round < 5; round++) await race(recent, 1);
    expect(await isListed(player)).toBe(true);
    app.clock.advance(DAY);
    await until(async () => !(await isListed(player)));
    expect(await isListed(recent)).toBe(true);
    expect((await race(player, 1)).reward.rating).toMatchObject({
      before: value,
      provisional: false,
    });
    expect(await isListed(player)).toBe(true);
  });
});

describe('a recording', () => {
  test('is raced by others once, as it was played, and its player is not touched', async () => {
    const [first, second] = [await app.account(), await app.account()];
    const recorded = await race(first, 0.99);
    const rating = await ratingOf(first);
    app.clock.advance(DAY);

    const { rival, view, reward } = await race(second, 0.99);
    expect(rival.player.id).toBe(first.me.id);
    expect(rival.times.at(-1)).toBe(recorded.timeMs);
    expect(app.clock.now() - rival.recordedAt).toBeGreaterThan(DAY);
    expect(view.setup).toEqual(recorded.view.setup);
    expect(view.board).not.toEqual(recorded.view.board);
    expect(reward.rating.after).toBeGreaterThan(1500);
    expect(await ratingOf(first)).toEqual(rating);
    for (const player of [first, second]) expect((await nextRival(player)).player).toBeNull();
  });

  test("that is slow on purpose is as weak as its time, whatever its player's rating", async () => {
    await race(await app.account(), 1.3);
    expect(await prisma.recording.findMany()).toMatchObject([
      { strength: expect.closeTo(1028, -2) },
    ]);
    expect((await nextRival()).botRating).toBe(1500);
  });

  test.each([
    ['struck', ({ runId }) => moderate({ kind: 'strike', runId })],
    [
      'held',
      ({ runId }) => prisma.run.update({ where: { id: runId }, data: { unranked: 'held' } }),
    ],
    ['of a banned player', (_, { me }) => moderate({ kind: 'ban', playerId: me.id })],
    ['of a deleted player', (_, by) => by.api('DELETE /api/me', { body: { password: PASSWORD } })],
    ['of a blocked player', (_, by, me) => me.api('PUT /api/blocks/:name', { params: by.me })],
    ['of one who blocks me', (_, by, me) => by.api('PUT /api/blocks/:name', { params: me.me })],
    ['on a board that is no longer secret', () => app.clock.advance(90 * DAY)],
  ])('is not raced if it is %s', async (_, spoil) => {
    const [by, me] = [await app.account(), await app.account()];
    const recorded = await race(by, 1);
    expect((await nextRival()).player.id).toBe(by.me.id);
    await spoil(recorded, by, me);
    expect((await nextRival(me)).botRating).toBe(1500);
  });

  test('whose player is deleted during the race is raced to its end, with no name', async () => {
    const [by, me] = [await app.account(), await app.account()];
    await race(by, 1);
    const match = await startRanked(me);
    await by.api('DELETE /api/me', { body: { password: PASSWORD } });
    const { rival, reward } = await race(me, 0.9);
    expect(rival).toEqual({ ...rivalOf(match), player: null });
    expect(reward).toMatchObject({ won: true, rating: { before: 1500 } });
  });

  test('is shown to a moderator while it is in their queue, and only then', async () => {
    const [by, moderator] = [await app.account(), await newModerator()];
    const { runId } = await race(by, 1);
    const watch = () => moderator.api('GET /api/replays/:id', { params: { id: runId } });
    await refused(watch(), 'ranked-hidden');
    await prisma.flag.create({ data: { runId, signals: ['even'], at: new Date() } });
    expect((await watch()).match.board).not.toBeNull();
  });

  test('keeps its board from those who may be dealt it, and leaves no ghost', async () => {
    const [by, other] = [await app.account(), await app.account()];
    const params = { id: (await race(by, 1)).runId };
    await by.api('GET /api/replays/:id', { params });
    await refused(other.api('GET /api/replays/:id', { params }), 'ranked-hidden');
    await refused(by.api('POST /api/replays/:id/races', { params }), 'not-in-rules');
    app.clock.advance(90 * DAY);
    await other.api('GET /api/replays/:id', { params });
    await until(async () => (await prisma.recording.count()) === 0);
  });
});

describe('moves that come late', () => {
  test('count when they arrive, and stay out of the pool', async () => {
    const player = await app.guest();
    const match = await startRanked(player);
    app.clock.advance(220_000);
    await handIn(player, match, writtenClear(match, 30_000));
    expect((await resultOf(match)).reward).toMatchObject({ won: false, rating: { before: 1500 } });
    expect(await prisma.recording.count()).toBe(0);
  });

  test('do not undo a time-out, or have it rated twice', async () => {
    const player = await app.guest();
    const match = await startRanked(player);
    app.clock.advance(250_000);
    const { rating } = (await resultOf(match)).reward;
    await handIn(player, match, writtenClear(match, 30_000));
    await until(async () => (await resultOf(match)).outcome === 'cleared');
    expect((await resultOf(match)).reward).toEqual({ won: false, rating, unranked: 'late' });
    expect(await prisma.rating.count({ where: { playerId: player.me.id } })).toBe(1);
    expect(await prisma.recording.count()).toBe(0);
  });
});

test('a run that is too fast for a person wins nothing', async () => {
  const node = await app.addNode({ limits: { minMsPerLink: 250 } });
  const player = await node.guest();
  const match = await startRanked(player);
  // This file's other node judges no run, so the move and the settling must be one request.
  await handIn(player, match, writtenClear(match, 0));
  expect((await resultOf(match)).reward).toEqual({ won: true, unranked: 'pace' });
  expect([await ratingOf(player), await prisma.recording.count()]).toEqual([null, 0]);
  await node.close();
});

test('a struck win comes off the rating and its leaderboard, races later', async () => {
  const player = await app.account();
  const results = [];
  for (const share of [1.1, 0.7, 0.95, 1.05, 0.95]) results.push(await race(player, share));
  const { before, after } = results[1].reward.rating;
  const expected = (await ratingOf(player)).value - (after - before);
  await moderate({ kind: 'strike', runId: results[1].runId });
  expect((await ratingOf(player)).value).toBe(expected);
  const { me } = await player.api('GET /api/leaderboards/:board', { params: { board: 'rating' } });
  expect(me.entry.score).toBe(expected);
});

describe('a guest who signs in', () => {
  test('costs the account nothing if a win whose rating stayed behind is struck', async () => {
    const [guest, account] = [await app.guest(), await app.account()];
    const { runId } = await race(guest, 0.6);
    const { after } = (await race(account, 0.95)).reward.rating;
    await guest.signIn(account.me.name);
    await moderate({ kind: 'strike', runId });
    expect((await ratingOf(account)).value).toBe(after);
  });

  test('brings their rating, and their race, to an account that has none', async () => {
    const [guest, account] = [await app.guest(), await app.account()];
    for (let round = 0; round < 5; round++) await race(guest, 0.95);
    const { value } = await ratingOf(guest);
    expect(await isListed(guest)).toBe(false);
    await startRanked(guest);
    await guest.signIn(account.me.name);
    expect(await isListed(account)).toBe(true);
    expect((await race(account, 0.9)).reward.rating).toMatchObject({ before: value, races: 6 });
    const { rankedTries, rankedRivals, ratings } = await account.api('GET /api/me/export');
    expect([rankedTries, rankedRivals, ratings].map(({ length }) => length)).toEqual([6, 6, 6]);
  });

  test('adds nothing to an account that has a rating', async () => {
    const [guest, account] = [await app.guest(), await app.account()];
    await race(account, 1.2);
    const rating = await ratingOf(account);
    await race(guest, 0.7);
    await startRanked(guest);
    await guest.signIn(account.me.name);
    expect((await race(account, 0.7)).reward).toEqual({ won: true, unrated: 'merged' });
    expect(await ratingOf(account)).toEqual(rating);
  });
});

test('my stalls are the very positions in which I was slow', async () => {
  const player = await app.guest();
  const stallsOf = async () =>
    (await player.api('GET /api/me/stalls')).kinds.filter(({ lostMs }) => lostMs);
  expect(await stallsOf()).toEqual([]);

  const match = await startRanked(player);
  const log = playBot(match.run.game, 'expert', seededRandom(1)).map(({ command }, index) => ({
    command,
    at: 1000 * (index + 1) + (index >= 10 ? 7000 : 0),
  }));
  await playAtItsPace(app.clock, player, match, log);

  const [{ kind, lostMs, positions }, ...others] = await stallsOf();
  const { from, to } = log[10].command;
  expect([lostMs, others, positions.map(({ pair }) => pair)]).toEqual([7000, [], [[from, to]]]);
  const board = parseBoard(positions[0].board);
  expect(board.cells.filter(Boolean)).toHaveLength(60);
  expect(linksByKind(board)).toContainEqual({ kind, pair: [from, to].sort((a, b) => a - b) });
});
