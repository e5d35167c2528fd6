import { gameOf, LevelMatch, MatchClient, OfflineJourney, Outbox } from '@raiders/client';
import {
  countPairs,
  findPairs,
  levelRules,
  LEVELS,
  outcomesOf,
  parseBoard,
  startGame,
  step,
} from '@raiders/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { memoryStorage } from '../support/device-storage.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp();
afterAll(app.close);

const campaignOf = (player) => player.api('GET /api/campaign');
const starsOf = ({ levels }) => levels.map(({ stars }) => stars).filter(Boolean);
const boardsAt = async (node) => (await node.visitor().api('GET /api/campaign/boards')).boards;

/** A player's device, which has been online once. `lose` may hold up or drop an answer. */
async function deviceOf(player, lose = () => false) {
  const storage = memoryStorage();
  const api = async (name, request) => {
    const answer = await player.api(name, request);
    if (await lose(name)) throw new Error('The answer was lost');
    return answer;
  };
  function newTab() {
    const outbox = new Outbox(api, storage);
    return { outbox, journey: new OfflineJourney(api, storage, outbox) };
  }
  const { outbox, journey } = newTab();
  journey.switchPlayer(player.me);
  await Promise.all([journey.fetchBoards(), journey.fetchJourney()]);

  const device = {
    storage,
    outbox,
    journey,
    offline: true,
    newTab,
    open: (id, tab = journey) =>
      new LevelMatch(id, tab, {
        isOffline: () => device.offline,
        follow: (onChange) => new MatchClient(player.connection, id, onChange, outbox),
      }),
    /** Clears a level, after whatever is done `first`. */
    async clear(level, { relaxed = false, first = () => {} } = {}) {
      const match = device.open(journey.begin(level, relaxed));
      first(match);
      playLinks(match);
      return resultOf(match).finally(() => match.close());
    },
  };
  return device;
}

const compasses = (count) => (match) => {
  for (let used = 0; used < count; used++) {
    match.play({ kind: 'compass' });
    playLinks(match, 1);
  }
};

test('the whole journey, its relics and a crown count the same offline as on the server', async () => {
  const player = await app.account();
  const device = await deviceOf(player);
  const useRelic = (match) => {
    playLinks(match, 9);
    match.play({ kind: 'relic' });
  };
  for (const { number } of LEVELS) await device.clear(number, { first: useRelic });
  expect((await device.clear(4)).reward.crown).toBe(true);
  expect(device.journey.games.filter(({ log }) => log.includes('relic')).length).toBeGreaterThan(
    20,
  );

  const promised = device.journey.view();
  expect([await device.outbox.flush(), device.outbox.entries]).toEqual([true, []]);
  expect(await campaignOf(player)).toEqual({ ...promised, treasure: true });
});

test('every level is dealt ahead, alike on all nodes, and afresh each month', async () => {
  const other = await app.addNode();
  const [boards, same] = await Promise.all([boardsAt(app), boardsAt(other)]);
  expect(same).toEqual(boards);
  for (const { number } of LEVELS) {
    const dealt = boards.filter(({ level }) => level === number).map(({ board }) => board);
    expect(new Set(dealt).size).toBeGreaterThanOrEqual(app.limits.boardsAhead);
    expect(new Set(dealt.map((board) => countPairs(parseBoard(board)))).size).toBe(1);
  }

  const player = await app.account();
  const device = await deviceOf(player);
  await device.clear(1);
  const online = await player.startLevel(1);
  expect(boards.map(({ board }) => parseBoard(board))).not.toContainEqual(online.state.view.board);

  app.clock.advance(40 * 24 * 3_600_000);
  expect((await boardsAt(app))[0].board).not.toBe(boards[0].board);
  await device.outbox.flush();
  expect(starsOf(await campaignOf(player))).toHaveLength(1);
});

test('the server grants just what the device showed, and ranks none of it', async () => {
  const player = await app.account();
  const device = await deviceOf(player);
  await device.clear(1, { first: compasses(3) });
  await device.clear(2, {
    relaxed: true,
    first(match) {
      playLinks(match, 2);
      expect(match.play({ kind: 'undo' }).ok).toBe(true);
    },
  });
  for (const level of [3, 4, 5, 1]) await device.clear(level);
  const last = await device.clear(6, { first: (match) => match.play({ kind: 'shuffle' }) });
  expect(last.reward).toMatchObject({ firstClear: true, unranked: 'late' });
  const shown = device.journey.view();
  expect(shown.next).toBe(7);

  expect(await device.outbox.flush()).toBe(true);
  expect(device.journey.games).toEqual([]);
  expect(await campaignOf(player)).toEqual(shown);
  expect(device.journey.view()).toEqual(shown);
  expect(await app.db.prisma.rankedRun.count({ where: { playerId: player.me.id } })).toBe(0);

  const where = { playerId: player.me.id };
  const { id } = await app.db.prisma.run.findFirst({ where, orderBy: { serial: 'desc' } });
  const { match } = await player.api('GET /api/replays/:id', { params: { id } });
  expect(match.seats[0].result).toMatchObject({ score: last.score, timeMs: last.timeMs });
});

test('a game is paid once, through lost answers, two tabs and a sign-in', async () => {
  const account = await app.account();
  const guest = await app.guest();
  let losses = 2;
  const device = await deviceOf(guest, (name) => name.startsWith('PUT') && losses-- > 0);
  for (const level of [1, 2]) await device.clear(level, { first: compasses(2) });
  const shown = device.journey.view();

  expect(await device.outbox.flush()).toBe(false);
  await guest.signIn(account.me.name);
  device.journey.switchPlayer(guest.me);
  expect(await device.outbox.flush()).toBe(false);
  await Promise.all([device.outbox.flush(), device.newTab().outbox.flush()]);
  expect(await campaignOf(account)).toEqual(shown);
  expect(await app.db.prisma.run.count({ where: { playerId: account.me.id } })).toBe(2);
  const firstSteps = async () =>
    (await account.api('POST /api/me/awards')).awards.find(({ name }) => name === 'first-steps');
  expect([await firstSteps(), await firstSteps()]).toMatchObject([
    { fresh: true },
    { fresh: false },
  ]);
});

test('a level stays open while the clear before it goes up, in this tab and in another', async () => {
  let meanwhile = () => {};
  const device = await deviceOf(await app.guest(), async (name) => {
    if (name === 'GET /api/campaign') await meanwhile();
  });
  await device.clear(1);

  const seenByOtherTab = new Set();
  const { set } = device.storage;
  device.storage.set = (key, text) => {
    set(key, text);
    seenByOtherTab.add(device.newTab().journey.view().next);
  };
  meanwhile = () => device.outbox.flush();
  await device.journey.fetchJourney();
  expect(device.journey.games).toEqual([]);
  expect([...seenByOtherTab]).toEqual([2]);
});

test('two devices end with the better of each level, and a bag that is not below zero', async () => {
  const player = await app.account();
  const [phone, tablet] = [await deviceOf(player), await deviceOf(player)];
  // Each spends all three compasses, and all that it earns.
  const spendAll = (device) => (match) => compasses(device.journey.view().bag.compass)(match);
  const results = [
    [await phone.clear(1), await phone.clear(2, { first: spendAll(phone) })],
    [await tablet.clear(1, { first: spendAll(tablet) }), await tablet.clear(2)],
  ];
  const wasted = tablet.open(tablet.journey.begin(3, false));
  spendAll(tablet)(wasted);
  wasted.close();
  tablet.journey.giveUp();

  await phone.outbox.flush();
  await tablet.outbox.flush();
  expect([...phone.journey.games, ...tablet.journey.games]).toEqual([]);
  const { levels, bag } = await campaignOf(player);
  for (const index of [0, 1])
    expect(levels[index].bestScore).toBe(Math.max(...results.map((own) => own[index].score.total)));
  expect(bag.compass).toBe(0);
});

test('a refused game says why, and those that rest on it wait until it is made good', async () => {
  const player = await app.guest();
  const device = await deviceOf(player);
  for (const level of [1, 2, 3, 4, 1]) await device.clear(level);
  const [, second] = device.journey.games;
  device.outbox.put({ ...second, boardId: 'gone' });

  expect(await device.outbox.flush()).toBe(true);
  expect(device.journey.games.map(({ level, refusal }) => [level, refusal])).toEqual([
    [2, 'board-unknown'],
    [3, 'level-locked'],
    [4, 'level-locked'],
  ]);
  expect(device.journey.view().next).toBe(2);

  await device.clear(2);
  await device.outbox.flush();
  expect((await campaignOf(player)).next).toBe(5);
  expect(device.journey.games).toHaveLength(1);
});

test("an account's games are kept from the next player, and wait for its return", async () => {
  const player = await app.account();
  const device = await deviceOf(player);
  await device.clear(1);
  const { journey } = device;
  for (const next of [null, (await app.guest()).me, (await app.account()).me, null]) {
    journey.switchPlayer(next);
    expect(journey.games).toEqual([]);
    expect(starsOf(journey.view() ?? { levels: [] })).toEqual([]);
  }
  journey.switchPlayer(player.me);
  await device.outbox.flush();
  expect((await campaignOf(player)).next).toBe(2);
});

test('time-outs top the bag up as the device showed', async () => {
  const player = await app.account();
  const { journey, outbox } = await deviceOf(player);
  const rewards = [1, 2].map(() => {
    const saved = journey.read(journey.begin(1, false));
    const log = '0 compass\n';
    const game = gameOf({ ...saved, log });
    return journey.settle({ ...saved, log }, game, outcomesOf([game], Infinity)[0]);
  });
  expect(rewards.map(({ props }) => props?.compass)).toEqual([undefined, 1]);
  const shown = journey.view();
  await outbox.flush();
  expect(await campaignOf(player)).toEqual(shown);
});

test('two tabs play one game, and only one of them ends it', async () => {
  const device = await deviceOf(await app.guest());
  const id = device.journey.begin(1, false);
  const [first, second] = [device.open(id), device.open(id, device.newTab().journey)];
  playLinks(first, 2);
  playLinks(second, 1);
  expect(second.run.log).toEqual(first.run.log);
  playLinks(second);
  first.reload();
  expect((await resultOf(first)).outcome).toBe('unfinished');
  expect(device.journey.games).toHaveLength(1);
  for (const match of [first, second]) match.close();
});

describe('a level that the server began', () => {
  async function begin() {
    const player = await app.account();
    const device = await deviceOf(player);
    device.offline = false;
    const body = { relaxed: false };
    const { matchId } = await player.api('POST /api/campaign/:level/runs', {
      params: { level: 1 },
      body,
    });
    const match = device.open(matchId);
    await until(() => match.run);
    compasses(1)(match);
    match.play({ kind: 'pause' });
    await acknowledged(match);
    await device.journey.fetchJourney();
    match.close();
    return { player, device, matchId };
  }

  test('is taken up offline, and counts as it was shown', async () => {
    const { player, device, matchId } = await begin();
    device.offline = true;
    expect(device.journey.view()).toEqual(await campaignOf(player));
    const match = device.open(matchId);
    match.play({ kind: 'resume' });
    compasses(1)(match);
    playLinks(match);
    match.close();
    await device.clear(2);
    const shown = device.journey.view();

    app.clock.advance(10_000);
    await device.outbox.flush();
    expect(await campaignOf(player)).toEqual(shown);
    // The board that the server dealt ranks, by when its links arrived. The one dealt ahead does not.
    const ranked = await app.db.prisma.rankedRun.findMany({ where: { playerId: player.me.id } });
    expect(ranked.map(({ board }) => board)).toEqual(['level-1']);
    expect(ranked[0].score).toBeLessThan(shown.levels[0].bestScore);
  });

  test('goes back to the server when that returns, with the moves that were made meanwhile', async () => {
    const { player, device, matchId } = await begin();
    device.offline = true;
    const match = device.open(matchId);
    match.play({ kind: 'resume' });
    playLinks(match, 3);
    const { links } = match.run.game;
    expect(device.journey.isOnDevice(matchId)).toBe(true);
    device.offline = false;
    await until(async () => (await player.api('GET /api/me/games')).games[0].links === links);
    playLinks(match);
    expect(await resultOf(match)).toMatchObject({
      runId: expect.stringMatching(/./),
      outcome: 'cleared',
    });
    match.close();
    expect([device.journey.view(), device.outbox.entries]).toEqual([await campaignOf(player), []]);
  });

  test('stays ranked if it is only looked at offline', async () => {
    const { player, device, matchId } = await begin();
    device.offline = true;
    const match = device.open(matchId);
    const alone = match.state;
    device.offline = false;
    await until(() => match.state !== alone);
    match.play({ kind: 'resume' });
    playLinks(match);
    expect((await resultOf(match)).reward.unranked).toBeUndefined();
    match.close();
    // The device knows of the clear without asking.
    expect(device.journey.view()).toEqual(await campaignOf(player));
  });
});

describe('a game that is handed in', () => {
  async function playedGame(level, count = Infinity) {
    const dealt = (await boardsAt(app)).find((board) => board.level === level);
    let game = startGame(levelRules(dealt, false), parseBoard(dealt.board));
    const entries = [];
    while (game.pairsLeft > 0 && entries.length < count) {
      const [[from, to]] = findPairs(game.board, 1);
      entries.push({ command: { kind: 'link', from, to }, at: game.at + 1000 });
      game = step(game, entries.at(-1)).game;
    }
    return { boardId: dealt.id, entries };
  }
  const newId = () => crypto.randomUUID().replaceAll('-', '');
  const handIn = (player, body, id = newId()) =>
    player.api('PUT /api/campaign/games/:id', { params: { id }, body });
  const edit = (change) => (game) => ({ ...game, entries: game.entries.map(change) });

  test.each([
    ['level-locked', 'a level out of reach', () => playedGame(3)],
    ['board-unknown', 'a board of its own', (game) => ({ ...game, boardId: 'mine' })],
    [
      'not-a-pair',
      'a false link',
      edit((one) => ({ ...one, command: { ...one.command, to: 999 } })),
    ],
    ['out-of-order', 'time that runs backward', edit((one) => ({ ...one, at: 20_000 - one.at }))],
    ['late', 'more time than the level has', edit((one) => ({ ...one, at: one.at * 1000 }))],
    ['malformed', 'an endless pause', edit((one) => ({ ...one, at: 2 ** 52 }))],
    ['malformed', 'no end', (game) => ({ ...game, relaxed: true, entries: [] })],
    [
      'no-prop',
      'props never held',
      edit((one) => ({ ...one, command: { ...one.command, kind: 'bomb' } })),
    ],
  ])('is refused as %s for %s, and changes nothing', async (code, _, forge) => {
    const player = await app.guest();
    const before = await campaignOf(player);
    await expect(handIn(player, await forge(await playedGame(1)))).rejects.toMatchObject({ code });
    expect(await campaignOf(player)).toEqual(before);
  });

  test('ran out of time if it has no end, and leaves a game in play alone', async () => {
    const player = await app.guest();
    const open = await player.startLevel(1);
    expect((await handIn(player, await playedGame(1, 3))).result).toMatchObject({
      outcome: 'timeout',
      links: 3,
    });
    expect((await campaignOf(player)).open.matchId).toBe(open.state.view.id);
  });

  test("is its first player's", async () => {
    const [game, id] = [await playedGame(1), newId()];
    await handIn(await app.guest(), game, id);
    await expect(handIn(await app.guest(), game, id)).rejects.toMatchObject({
      code: 'not-your-seat',
    });
  });

  test("waits on the device once the day's allowance is used", async () => {
    const player = await (await app.addNode({ limits: { offlineGamesPerDay: 2 } })).guest();
    const device = await deviceOf(player);
    for (const level of [1, 2, 3]) await device.clear(level);
    expect(await device.outbox.flush()).toBe(false);
    expect(device.journey.games).toMatchObject([{ level: 3 }]);
    app.clock.advance(24 * 3_600_000);
    await device.outbox.flush();
    expect((await campaignOf(player)).next).toBe(4);
  });
});
