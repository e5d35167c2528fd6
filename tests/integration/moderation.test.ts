import {
  dailyLayout,
  deal,
  findBridge,
  findPairs,
  formatBoard,
  isGem,
  rulesFor,
  seededRandom,
} from '@raiders/engine';
import { ENDPOINTS } from '@raiders/protocol';
import { moderateIn } from '@raiders/server/commands/moderation';
import { linksOf } from '@raiders/server/matches/links';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { clearBoards, skipFirstCity } from '../support/expedition.ts';
import { readAllNews, unreadOf } from '../support/friends.ts';
import { playScript } from '../support/imitators.ts';
import { letTimePass, playAtItsPace } from '../support/paced.ts';
import { hostParty, joinParty, watchParty } from '../support/party.ts';
import { PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { openRoom } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 1e6 } });
afterAll(app.close);

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const keeper = await app.account('Keeper');
await moderateIn(app.db, ['admin', 'keeper']);

const act = (body, by = keeper) => by.api('POST /api/admin/acts', { body });
const report = (player, body) => player.api('POST /api/reports', { body });
const casesOf = async ({ me }, search) =>
  (await keeper.api('GET /api/admin/cases', { query: { search } })).cases.filter(
    ({ player }) => player.id === me.id,
  );
const rowOf = async (player, board, query = {}) =>
  (await player.api('GET /api/leaderboards/:board', { params: { board }, query })).me;

describe('everybody but a moderator is refused', async () => {
  const [victim, former] = [await app.account(), await app.account('Former')];
  const { runId } = await victim.clearLevel(1);
  await moderateIn(app.db, ['admin', 'Former']);
  await moderateIn(app.db, ['unadmin', 'Former']);
  const callers = [
    [app.visitor(), 'no-session'],
    [await app.guest(), 'not-moderator'],
    [victim, 'not-moderator'],
    [former, 'not-moderator'],
  ];

  const routes = Object.keys(ENDPOINTS).filter((name) => name.includes('/api/admin/'));
  test.each(routes.filter((name) => name.startsWith('GET')))('%s', async (name) => {
    for (const [caller, code] of callers) await refused(caller.api(name, { query: {} }), code);
    await keeper.api(name, { query: {} });
  });

  test.each(['rename', 'ban', 'unban', 'recover', 'dismiss', 'strike', 'release'])(
    'to %s',
    async (kind) => {
      const body = { kind, playerId: victim.me.id, runId, name: 'Renamed' };
      for (const [caller, code] of callers) await refused(act(body, caller), code);
      expect(await app.db.prisma.act.count({ where: { playerId: victim.me.id } })).toBe(0);
    },
  );

  test('and there is no other route, nor a way to make a moderator', async () => {
    expect(routes.filter((name) => !name.startsWith('GET'))).toEqual(['POST /api/admin/acts']);
    await refused(act({ kind: 'admin', playerId: victim.me.id }), 'malformed');
    for (const kind of ['ban', 'recover'])
      await refused(act({ kind, playerId: keeper.me.id }), 'is-moderator');
  });
});

test('a reported name is renamed, banned and recovered, and each act is logged', async () => {
  const rude = await app.account('Rude One');
  await rude.clearLevel(1);
  const [reporter, other] = [await app.guest(), await app.account()];
  for (const player of [reporter, reporter, other]) await report(player, { name: 'rude ONE' });
  await refused(report(rude, { name: 'Rude One' }), 'yourself');
  expect(await casesOf(rude)).toMatchObject([{ reports: 2, run: null }]);

  const playerId = rude.me.id;
  await refused(act({ kind: 'rename', playerId, name: 'keeper' }), 'name-taken');
  await act({ kind: 'rename', playerId, name: 'Polite One' });
  expect(await casesOf(rude)).toEqual([]);

  await act({ kind: 'ban', playerId });
  await refused(rude.api('GET /api/me'), 'banned');
  expect(await casesOf(rude, 'polite one')).toMatchObject([{ player: { banned: true } }]);
  await act({ kind: 'unban', playerId });
  const { recoveryCode } = await act({ kind: 'recover', playerId });
  await rude.api('POST /api/recoveries', {
    body: { name: 'Polite One', password: 'a new password', recoveryCode },
  });
  expect((await rowOf(rude, 'level-1', { by: 'time' })).listed).toBe(true);

  const { acts } = await keeper.api('GET /api/admin/acts', { query: {} });
  expect(acts.slice(0, 4).reverse()).toMatchObject(
    ['rename', 'ban', 'unban', 'recover'].map((kind) => ({
      kind,
      by: 'Keeper',
      player: { id: playerId },
    })),
  );
  expect(acts[3].note).toBe('Rude One → Polite One');
  expect(acts.at(-1)).toMatchObject({ kind: 'admin', by: null, player: keeper.me });
  expect(JSON.stringify(acts)).not.toContain(recoveryCode);
});

test('a reported run is struck from both of its boards, and reports have a daily limit', async () => {
  const [player, reporter] = [await app.account(), await app.guest()];
  const runIds = [];
  for (let run = 0; run <= app.limits.reportsPerDay; run++)
    runIds.push((await player.clearLevel(1)).runId);
  const last = runIds.pop();
  for (const runId of runIds) await report(reporter, { runId });
  await refused(report(reporter, { runId: last }), 'too-many-reports');
  await refused(report(reporter, { runId: 'nothing' }), 'not-found');
  expect(await casesOf(player)).toHaveLength(runIds.length);

  for (const runId of runIds) await act({ kind: 'strike', runId });
  expect(await casesOf(player)).toEqual([]);
  expect(await casesOf(player, `http://game/replay/${runIds[0]}/race`)).toMatchObject([
    { run: { state: 'struck' } },
  ]);
  for (const by of ['score', 'time'])
    expect((await rowOf(player, 'level-1', { by })).entry.runId).toBe(last);
  app.clock.advance(86_400_000);
  await report(reporter, { runId: last });
});

describe('machines', async () => {
  const strict = await app.addNode({ limits: { minMsPerLink: 250, messageBurst: 1e6 } });
  const random = seededRandom(1);
  const script = (game) => playScript(game, { takes: 'first', jitter: 0.1, delayMs: 2000 }, random);
  /** Links take longer the fewer there are to choose from, and now and then much longer. */
  function timeLikeAPerson(game, log) {
    let at = 0;
    return linksOf(game, log).map(({ board }, index) => {
      const tiles = board.cells.filter(isGem).length;
      const ease = findPairs(board)
        .map((pair) => findBridge(board, ...pair))
        .reduce((sum, { length, turns }) => sum + 1 / (length + turns), 0);
      at += Math.round(400 * Math.sqrt(tiles / ease)) * (index === 5 ? 4 : 1);
      return { ...log[index], at };
    });
  }

  async function play(player, route, write) {
    const match = await player.follow((await player.api(route)).matchId);
    return playAtItsPace(app.clock, player, match, write(match.run.game));
  }

  test('are held off the boards and told so, until a moderator releases them', async () => {
    const player = await strict.account();
    const { runId, reward } = await play(player, 'POST /api/daily/runs', script);
    expect(reward).toEqual({ unranked: 'held' });
    expect([await rowOf(player, 'daily'), await rowOf(player, 'daily', { by: 'time' })]).toEqual([
      null,
      null,
    ]);
    expect(await casesOf(player)).toMatchObject([
      { run: { state: 'held', signals: ['even', 'flat', 'scanning'] } },
    ]);

    await act({ kind: 'release', runId });
    expect((await rowOf(player, 'daily', { by: 'time' })).entry.runId).toBe(runId);
    expect((await player.api('GET /api/daily')).ranked.result.reward).toEqual({});
    expect(await casesOf(player)).toEqual([]);
  });

  test('with one signal are ranked, and queued', async () => {
    const player = await strict.account();
    // The signals depend on the board, so the next day gets a seeded one.
    app.clock.advance(86_400_000);
    const dealer = seededRandom(1);
    const layout = dailyLayout(dealer);
    const { day } = await player.api('GET /api/daily');
    const board = formatBoard(deal(layout, dealer).board);
    await app.db.prisma.heat.create({
      data: { id: day, board, rules: rulesFor(layout), closesAt: new Date(day) },
    });
    const orderly = (game) => playScript(game, { takes: 'first', jitter: 0, delayMs: 500 }, random);
    const { reward } = await play(player, 'POST /api/daily/runs', (game) =>
      timeLikeAPerson(game, orderly(game)),
    );
    expect(reward).toEqual({});
    expect((await rowOf(player, 'daily')).listed).toBe(true);
    expect(await casesOf(player)).toMatchObject([
      { run: { state: 'queued', signals: ['scanning'] } },
    ]);
  });

  test('hold every sprint average that they are part of, and a strike ends those', async () => {
    const player = await strict.account();
    const { runId } = await play(player, 'POST /api/sprint/runs', script);
    const lenient = player.newTab(app.url);
    for (let run = 0; run < 4; run++) {
      const match = await lenient.follow((await lenient.api('POST /api/sprint/runs')).matchId);
      await letTimePass(app.clock, 60_000, match);
      playLinks(match);
      await resultOf(match);
    }
    expect(await rowOf(player, 'sprint')).toBeNull();
    expect(await player.api('GET /api/sprint')).toMatchObject({
      averageMs: null,
      whyNot: 'held',
      toGo: 1,
    });
    await act({ kind: 'release', runId });
    expect((await rowOf(player, 'sprint')).listed).toBe(true);
    await act({ kind: 'strike', runId });
    expect([
      await rowOf(player, 'sprint'),
      await rowOf(player, 'sprint', { period: 'week' }),
    ]).toEqual([null, null]);
    expect(await player.api('GET /api/sprint')).toMatchObject({
      averageMs: null,
      bestAverageMs: null,
      whyNot: 'struck',
    });
  });

  test('are not looked for with MIN_MS_PER_LINK=0', async () => {
    await strict.close();
    const player = await app.account();
    expect((await play(player, 'POST /api/daily/runs', script)).reward).toEqual({});
    expect(await casesOf(player)).toEqual([]);
  });
});

test("a guest's nickname is checked, reported and changed, and they stay a guest", async () => {
  const guest = await app.guest();
  const choose = (nickname) => guest.api('PUT /api/me/nickname', { body: { nickname } });
  await refused(choose('Admin 2'), 'name-unfit');
  const { id: playerId } = await choose('Sly');
  await report(keeper, { playerId });
  expect(await casesOf(guest)).toMatchObject([{ player: { name: 'Sly' }, reports: 1 }]);
  await act({ kind: 'rename', playerId, name: 'Shy' });
  expect(await guest.api('GET /api/me')).toMatchObject({ name: 'Shy', guest: true });
});

test('an unfit name is refused, unless the filter is off', async () => {
  await refused(app.account('傻逼'), 'name-unfit');
  await refused(app.account('管理员'), 'name-unfit');

  await (await app.addNode({ settings: { NAME_FILTER: 'off' } })).account('管理员');
  expect((await app.visitor().signIn('管理员')).me.name).toBe('管理员');
});

test('a struck run leaves the profile, the awards and the ghosts, and its player is told', async () => {
  const player = await app.account();
  const slow = await player.startLevel(1);
  await letTimePass(app.clock, 20_000, slow);
  playLinks(slow);
  const [kept, { runId }] = [await resultOf(slow), await player.clearLevel(1)];
  await act({ kind: 'strike', runId });
  await act({ kind: 'release', runId });

  const { levels, recent } = await keeper.api('GET /api/players/:name', { params: player.me });
  expect(levels).toMatchObject([
    {
      stars: 3,
      bestScore: kept.score.total,
      bestTimeMs: kept.timeMs,
      editionTimes: { 1: kept.timeMs },
    },
  ]);
  expect((await rowOf(player, 'campaign')).entry.score).toBe(kept.score.total);
  const { match } = await keeper.api('GET /api/replays/:id', { params: { id: runId } });
  expect([recent[0], match.seats[0]].map(({ result }) => result.reward.unranked)).toEqual([
    'struck',
    'struck',
  ]);
  await refused(keeper.api('POST /api/replays/:id/races', { params: { id: runId } }), 'struck');
  const { awards } = await player.api('POST /api/me/awards');
  expect(awards.find(({ name }) => name === 'thousand-links').progress).toBe(kept.links);

  expect(await unreadOf(player)).toMatchObject([{ kind: 'strike', href: `/replay/${runId}` }]);
});

test('a struck board of an expedition stops its ranking, and the expedition says so', async () => {
  const player = await skipFirstCity(app.db.prisma, await app.account());
  const [, second] = await clearBoards(player, 3);
  await act({ kind: 'strike', runId: second.runId });
  await clearBoards(player, 1);
  expect((await rowOf(player, 'expedition')).entry.depth).toBe(1);
  expect(await player.api('GET /api/expedition')).toMatchObject({
    expeditions: [{ depth: 4, unranked: 'struck' }],
    best: null,
  });
});

test('a banned guest is told so, is found again, and comes back whole', async () => {
  const guest = await app.guest();
  await guest.clearLevel(1);
  const raw = await guest.rawSocket();
  await act({ kind: 'ban', playerId: guest.me.id });
  expect([(await raw.next('refused')).error, await raw.closed]).toEqual(['banned', 4001]);
  expect(await guest.api('GET /api/sessions/current')).toEqual({ player: null, banned: guest.me });
  for (const attempt of [
    guest.becomeGuest(),
    guest.signUp('Back Again'),
    guest.api('GET /api/campaign'),
  ].map((call) => refused(call, 'banned')))
    await attempt;

  const { cases } = await keeper.api('GET /api/admin/cases', { query: { only: 'banned' } });
  expect([cases[0], ...(await casesOf(guest, guest.me.name.toUpperCase()))]).toMatchObject(
    Array(2).fill({ player: { id: guest.me.id, banned: true } }),
  );
  await act({ kind: 'unban', playerId: guest.me.id });
  expect((await guest.api('GET /api/campaign')).next).toBe(2);
});

describe('a former name', () => {
  async function renamed(from, name) {
    const player = app.visitor();
    const { id, recoveryCode } = await player.api('POST /api/accounts', {
      body: { name: from, password: PASSWORD },
    });
    await act({ kind: 'rename', playerId: id, name });
    await readAllNews(player);
    return { player, id, recoveryCode };
  }

  test('leads in with the password or the code, says what happened, and shows nowhere', async () => {
    const { recoveryCode } = await renamed('Old Name', 'New Name');
    const returning = await app.visitor().signIn('old name');
    expect(returning.me.name).toBe('New Name');
    expect(await unreadOf(returning)).toMatchObject([{ kind: 'rename', detail: 'Old Name' }]);
    const body = { name: 'Old Name', password: 'a new password', recoveryCode };
    expect((await app.visitor().api('POST /api/recoveries', { body })).name).toBe('New Name');
    await refused(
      keeper.api('GET /api/players/:name', { params: { name: 'Old Name' } }),
      'player-unknown',
    );
    expect(await keeper.api('GET /api/players', { query: { search: 'Old' } })).toEqual({
      players: [],
    });
  });

  test("shares the account's count of guesses", async () => {
    await renamed('Guessed', 'Guessed At');
    for (let guess = 0; guess < app.limits.signInAttempts; guess++)
      await refused(
        app.visitor().signIn(guess % 2 ? 'Guessed' : 'Guessed At', 'wrong'),
        'wrong-password',
      );
    await refused(app.visitor().signIn('Guessed'), 'too-many-attempts');
  });

  test.each([
    ['a moderator', ({ id }) => act({ kind: 'free-names', playerId: id })],
    ['deletion', ({ player }) => player.api('DELETE /api/me', { body: { password: PASSWORD } })],
  ])('is taken until %s frees it', async (by, free) => {
    const name = `Was ${by.slice(-5)}`;
    const owner = await renamed(name, `Is ${by.slice(-5)}`);
    await refused(app.account(name), 'name-taken');
    await free(owner);
    expect((await app.account(name)).me.name).toBe(name);
  });
});

test('a rename, a replaced nickname and a ban reach rooms and parties, from the command line too', async () => {
  const [rude, sly, other] = [await app.account('Rude Two'), await app.guest(), await app.guest()];
  const { rooms } = await openRoom([other, rude]);
  const host = await hostParty(other, { rounds: 1, difficulty: 'easy' });
  const guests = [
    await joinParty(rude, host.code, 'rude two'),
    await joinParty(sly, host.code, 'Sly Dig'),
  ];
  const nicknames = () => host.view.roster.map(({ nickname }) => nickname);
  await moderateIn(app.db, ['rename', 'Rude Two', 'Polite Two']);
  await until(
    () =>
      nicknames()[0] === 'Polite Two' &&
      rooms[0].view.members[1].racer.player.name === 'Polite Two',
  );

  const member = (await until(() => guests[1].view.me)).id;
  await other.api('POST /api/parties/:code/reports', { params: host, body: { member } });
  expect(await casesOf(sly)).toMatchObject([{ reports: 1, nicknames: ['Sly Dig'] }]);
  await act({ kind: 'replace-nicknames', playerId: sly.me.id });
  await until(() => nicknames()[1] !== 'Sly Dig');

  await host.steer({ kind: 'start' });
  for (const guest of guests) {
    const board = await guest.board(1);
    playLinks(board);
    await resultOf(board);
  }
  await until(() => host.view.phase === 'podium');
  await moderateIn(app.db, ['ban', 'Polite Two']);
  await until(() => !JSON.stringify([host.view, rooms[0].view]).includes('Polite Two'));
  const next = await watchParty(other, (await host.steer({ kind: 'again' })).code);
  await moderateIn(app.db, ['unban', 'Polite Two']);
  expect((await other.api('GET /api/parties/:code', { params: next })).players).toBe(1);
});
