import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { followNews, makeFriends, playTry, unreadOf } from '../support/friends.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { sweepMs: 200, idleGuestMs: 1e12 } });
afterAll(app.close);
const { prisma } = app.db;
const DAY = 86_400_000;

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const send = (player, friend?, more = {}) =>
  player.api('POST /api/duels', { body: { name: friend?.me.name, ...more } });
const enter = (player, params) => player.api('POST /api/duels/:id/runs', { params });
const view = (player, params) => player.api('GET /api/duels/:id', { params });
const callOff = (player, params) => player.api('DELETE /api/duels/:id', { params });
const rivalry = (player, other) => player.api('GET /api/rivalries/:name', { params: other.me });
const tableOf = async (player, duel) =>
  (await view(player, duel)).results.map(({ player, place }) => [player?.id ?? null, place]);

async function twoFriends() {
  const [a, b] = [await app.account(), await app.account()];
  await makeFriends(a, b);
  return [a, b];
}

/** Clears a try in about this time. */
async function clear(player, { matchId }, ms) {
  const match = await player.follow(matchId);
  await letTimePass(app.clock, ms, match);
  playLinks(match);
  return resultOf(match).finally(match.close);
}

async function duelOut([sender, sendersMs], [friend, friendsMs]) {
  const duel = await send(sender, friend);
  const sent = await clear(sender, duel, sendersMs);
  await clear(friend, await enter(friend, duel), friendsMs);
  return { ...duel, runId: sent.runId };
}

async function strike(runId) {
  const moderator = await app.account();
  await prisma.player.update({ where: { id: moderator.me.id }, data: { moderator: true } });
  await moderator.api('POST /api/admin/acts', { body: { kind: 'strike', runId } });
}

describe('a duel between friends', () => {
  test('is played days apart, to the end, and both hear of it', async () => {
    const [mei, omar] = await twoFriends();
    const newsOf = await followNews(omar);
    const duel = await send(mei, omar);
    const sent = await clear(mei, duel, 20_000);
    expect(await until(() => newsOf('turn').find(({ timeMs }) => timeMs))).toMatchObject({
      from: mei.me,
      href: `/duel/${duel.id}`,
      timeMs: sent.timeMs,
    });

    app.clock.advance(6 * DAY);
    const match = await omar.follow((await enter(omar, duel)).matchId);
    await until(() => newsOf('turn').length === 0);
    expect(match.state.view.rivals).toMatchObject([{ player: mei.me, playing: false }]);
    expect(match.state.view.rivals[0].times.at(-1)).toBe(sent.timeMs);
    await letTimePass(app.clock, 60_000, match);
    playLinks(match);
    const answer = await resultOf(match);

    expect(await view(mei, duel)).toMatchObject({
      state: 'closed',
      results: [
        { player: mei.me, place: 1, timeMs: sent.timeMs },
        { player: omar.me, place: 2, timeMs: answer.timeMs, outcome: 'cleared' },
      ],
    });
    expect(await unreadOf(mei, 'duel-result')).toMatchObject([{ from: omar.me, detail: 'won' }]);
    await refused(enter(omar, duel), 'duel-tried');
  });

  test('counts in the record, the run of wins and the history, until a run is struck', async () => {
    const [a, b] = await twoFriends();
    await duelOut([a, 30_000], [b, 10_000]);
    await duelOut([b, 30_000], [a, 10_000]);
    const last = await duelOut([a, 10_000], [b, 30_000]);
    const headToHead = { wins: 2, losses: 1 };
    expect(await rivalry(a, b)).toMatchObject({
      headToHead,
      run: 2,
      history: [{ duelId: last.id, outcome: 'won' }, { outcome: 'won' }, { outcome: 'lost' }],
    });
    expect((await rivalry(b, a)).run).toBe(-2);
    expect((await a.api('GET /api/friends')).friends).toMatchObject([{ headToHead }]);
    expect((await a.api('GET /api/duels')).duels.map(({ place }) => place)).toEqual([1, 1, 2]);

    await strike(last.runId);
    expect(await tableOf(b, last)).toEqual([
      [b.me.id, 1],
      [a.me.id, null],
    ]);
    expect((await a.api('GET /api/players/:name', { params: b.me })).headToHead).toEqual({
      wins: 1,
      losses: 1,
    });
    expect((await unreadOf(a, 'duel-result')).map(({ href }) => href)).not.toContain(
      `/duel/${last.id}`,
    );
  });

  test('is for friends only, and for that friend alone', async () => {
    const [[a, b], stranger] = [await twoFriends(), await app.account()];
    await refused(send(stranger, a), 'not-friends');
    await refused(send(a, a), 'yourself');
    const duel = await send(a, b);
    await refused(enter(stranger, duel), 'duel-private');
    await refused(callOff(stranger, duel), 'duel-private');
    await refused(callOff(a, duel), 'duel-private');
  });

  test('can be declined, but not once it has been seen', async () => {
    const [a, b] = await twoFriends();
    const [declined, begun] = [await send(a, b), await send(a, b)];
    await Promise.all([callOff(b, declined), callOff(b, declined), enter(b, begun)]);
    await refused(enter(b, declined), 'duel-closed');
    await refused(callOff(b, begun), 'duel-tried');
    expect((await view(a, declined)).state).toBe('declined');
    expect([await unreadOf(a, 'duel-declined'), await unreadOf(b, 'turn')]).toMatchObject([
      [{ from: b.me }],
      [],
    ]);
  });

  test('lapses quietly after seven days', async () => {
    const [a, b] = await twoFriends();
    const duel = await send(a, b);
    await playTry(a, duel);
    app.clock.advance(7 * DAY);
    await refused(enter(b, duel), 'duel-closed');
    expect(await unreadOf(b, 'turn')).toEqual([]);
    expect(await unreadOf(a, 'duel-result', 'duel-declined')).toEqual([]);
    expect((await rivalry(a, b)).history).toEqual([]);
  });

  test('counts as unfinished if the moves that clear it arrive after its time', async () => {
    const [a, b] = await twoFriends();
    const duel = await send(a.keepMoves(), b);
    await clear(b, await enter(b, duel), 100_000);
    const match = await a.follow(duel.matchId);
    a.connection.close();
    playLinks(match);
    app.clock.advance(DAY);
    await until(async () => (await view(b, duel)).results.length === 2);
    await a.outbox.flush();
    expect((await a.api('GET /api/players/:name', { params: a.me })).recent[0].result.outcome).toBe(
      'cleared',
    );
    expect((await view(b, duel)).results).toMatchObject([
      { player: b.me, place: 1 },
      { place: 2, outcome: 'timeout', times: [] },
    ]);
  });
});

test('a board is secret in every replay, match, ghost and profile until my own try is over', async () => {
  const [[a, b], guest] = [await twoFriends(), await app.guest()];
  const duel = await send(a);
  const { runId: id } = await playTry(a, duel);
  const replay = (player) => player.api('GET /api/replays/:id', { params: { id } });
  const entered = await enter(b, duel);

  for (const curious of [b, guest]) {
    await refused(replay(curious), 'duel-hidden');
    await refused(curious.api('POST /api/replays/:id/races', { params: { id } }), 'duel-hidden');
    expect((await view(curious, duel)).results).toMatchObject([{ runId: null }]);
    expect((await curious.api('GET /api/players/:name', { params: a.me })).recent).toEqual([]);
    const socket = await curious.rawSocket();
    socket.send({ type: 'follow', topic: `match:${duel.matchId}` });
    expect((await socket.next('match')).match).toMatchObject({
      board: null,
      seats: [{ log: null }],
    });
  }
  await refused(a.api('POST /api/replays/:id/races', { params: { id } }), 'not-in-rules');

  const own = await b.follow(entered.matchId);
  playLinks(own);
  await resultOf(own);
  expect((await replay(b)).match.board).not.toEqual(own.state.view.board);
  await callOff(a, duel);
  expect((await replay(guest)).match.board).not.toBeNull();
});

describe('a link', () => {
  test('takes a crowd of guests at once, up to its limit, and reading it takes no place', async () => {
    const node = await app.addNode({ limits: { duelPlayers: 5 } });
    const [host, ...guests] = await Promise.all(Array.from({ length: 8 }, node.guest));
    const duel = await send(host);
    await playTry(host, duel, 3);
    expect(await view(node.visitor(), duel)).toMatchObject({
      refusal: null,
      results: [{ player: host.me }],
    });

    const outcomes = await Promise.all(
      guests.map((guest) =>
        enter(guest, duel)
          .then((tried) => playTry(guest, tried))
          .catch(({ code }) => code),
      ),
    );
    expect(outcomes.filter((one) => one === 'duel-full')).toHaveLength(3);
    const { results } = await view(host, duel);
    const times = outcomes
      .flatMap((one) => (one.counted ?? one).timeMs ?? [])
      .sort((a, b) => a - b);
    expect(results.slice(0, 4)).toMatchObject(
      times.map((timeMs) => ({ timeMs, place: 1 + times.indexOf(timeMs) })),
    );
    expect(results[4]).toMatchObject({ player: host.me, place: 5, outcome: 'resigned' });
    expect(await unreadOf(host)).toMatchObject([{ kind: 'duel-result', detail: 'lost' }]);
    await node.close();
  });

  test('shows the links of a try that is still under way', async () => {
    const [first, second] = [await app.guest(), await app.guest()];
    const duel = await send(first);
    const ahead = await first.follow(duel.matchId);
    const behind = await second.follow((await enter(second, duel)).matchId);
    playLinks(ahead, 4);
    await acknowledged(ahead);
    behind.reload();
    await until(() => behind.state.view.rivals[0].times.length === 4);
    expect(behind.state.view.rivals[0].playing).toBe(true);
  });
});

test('two taps make one duel and one try', async () => {
  const [a, b] = await twoFriends();
  const twice = (call) => Promise.all([call(), call()]);
  const [duel, again] = await twice(() => send(a, b, { key: 'a-key-of-sixteen' }));
  expect(again).toEqual(duel);
  expect(new Set((await twice(() => enter(b, duel))).map(({ matchId }) => matchId)).size).toBe(1);
  expect((await send(b, a, { key: 'a-key-of-sixteen' })).id).not.toBe(duel.id);
});

test('a player has at most twenty open', async () => {
  const guest = await app.guest();
  const sent = await Promise.all(
    Array.from({ length: 22 }, () => send(guest).catch(({ limit }) => limit)),
  );
  expect(sent.filter((one) => one === 'openDuels')).toHaveLength(2);
  await callOff(
    guest,
    sent.find(({ id }) => id),
  );
  await send(guest);
});

test('a block holds, either way, for duels that are open already', async () => {
  const [a, b] = await twoFriends();
  const duels = [await send(a, b), await send(a)];
  const [theirs, newsOf] = [await send(b), await followNews(b)];
  await b.api('PUT /api/blocks/:name', { params: a.me });
  await until(() => newsOf('turn').length === 0);
  for (const duel of duels) await refused(enter(b, duel), 'blocked');
  await refused(enter(a, theirs), 'blocked');
  await refused(send(a, b), 'not-friends');
});

test('a head start follows from both forms, and a flood of bad tries earns none', async () => {
  const [fast, slow] = await twoFriends();
  for (let tried = 0; tried < 5; tried++) {
    expect((await rivalry(slow, fast)).headStart).toBeNull();
    await duelOut([fast, 30_000], [slow, 120_000]);
  }
  const { headStart, evenUp } = await rivalry(slow, fast);
  expect([headStart.mine, Math.round(headStart.percent / 10), evenUp]).toEqual([true, 7, null]);

  for (let thrown = 0; thrown < 30; thrown++) {
    const duel = await send(fast);
    await clear(fast, duel, 200_000);
    await callOff(fast, duel);
  }
  expect((await rivalry(slow, fast)).headStart).toEqual(headStart);

  const duel = await send(fast, slow, { evenUp: true });
  const { pairs } = (await view(slow, duel)).headStart;
  expect(pairs / 40).toBeCloseTo(headStart.percent / 100, 1);
  expect((await playTry(fast, duel)).links).toBe(40);
  expect(await playTry(slow, await enter(slow, duel))).toMatchObject({
    outcome: 'cleared',
    links: 40 - pairs,
  });
  expect((await view(slow, await send(slow, fast))).headStart.side).toBe('sender');
  expect((await view(slow, await send(slow, fast, { evenUp: false }))).headStart).toBeNull();
});

describe.each([
  [
    'a duel',
    async (host) => {
      const duel = await send(host);
      return {
        start: (player) => enter(player, duel),
        countedOf: async (player) =>
          (await view(player, duel)).results.find(
            (one) => one.player.id === player.me.id && one.place,
          ).runId,
      };
    },
  ],
  [
    'the daily board',
    async () => ({
      start: (player) => player.api('POST /api/daily/runs'),
      countedOf: async (player) =>
        (await player.api('GET /api/leaderboards/:board', { params: { board: 'daily' } })).me.entry
          .runId,
    }),
  ],
])('after a sign-in, of two tries at %s', (_, open) => {
  test.each([
    ["the guest's counts if it began first", ['guest', 'account'], 'guest'],
    ["the account's counts if it began first", ['account', 'guest'], 'account'],
    ["a second guest's never counts", ['second', 'guest'], 'guest'],
  ])('%s', async (_, order, winner) => {
    const players = {
      account: await app.account(),
      guest: await app.guest(),
      second: await app.guest(),
    };
    const { start, countedOf } = await open(await app.guest());
    const runs = {};
    // The try that does not count is the better one.
    for (const who of order)
      runs[who] = (
        await playTry(players[who], await start(players[who]), who === winner ? 3 : undefined)
      ).runId;
    for (const guest of [players.guest, players.second])
      await guest.signIn(players.account.me.name);

    expect(await countedOf(players.account)).toBe(runs[winner]);
    const loser = runs[order.find((who) => who !== winner)];
    expect((await prisma.run.findUnique({ where: { id: loser } })).unranked).toBe('repeat');
  });
});

test("a guest's link, running try and news go to the account", async () => {
  const [account, guest, rival] = [await app.account(), await app.guest(), await app.guest()];
  const [done, running] = [await send(guest), await send(guest)];
  await playTry(guest, done);
  await playTry(rival, await enter(rival, done), 2);
  await guest.signIn(account.me.name);
  await playTry(guest, running);
  expect((await view(rival, running)).sender).toEqual(account.me);
  expect(await tableOf(rival, done)).toEqual([
    [account.me.id, 1],
    [rival.me.id, 2],
  ]);
  expect(await unreadOf(account)).toMatchObject([{ href: `/duel/${done.id}` }]);
  expect((await account.api('GET /api/me/export')).duelTries).toMatchObject([
    { duel: done.id, place: 1 },
    { duel: running.id },
  ]);
});

test("an outcome survives the other side's deletion, and goes with the last player", async () => {
  const [a, b] = await twoFriends();
  const [duel, unanswered] = [await duelOut([a, 30_000], [b, 10_000]), await send(b, a)];
  const { timeMs } = (await view(a, duel)).results[0];
  const leave = (player) => player.api('DELETE /api/me', { body: { password: PASSWORD } });
  await leave(b);
  await until(async () => (await prisma.heat.count({ where: { id: unanswered.id } })) === 0);

  expect((await view(a, duel)).results).toMatchObject([
    { player: null, place: 1, timeMs, runId: null },
    { player: a.me, place: 2 },
  ]);
  const news = await unreadOf(a);
  expect(news).toMatchObject([{ kind: 'duel-result', detail: 'lost' }]);
  expect(JSON.stringify([news, await prisma.news.findMany()])).not.toContain(b.me.id);
  await leave(a);
  await until(async () => (await prisma.try.count({ where: { heatId: duel.id } })) === 0);
});

test("a daily try runs beside friends' tries, and the friends list says how they did", async () => {
  app.clock.advance(DAY);
  const [[me, friend], stranger, idle] = [
    await twoFriends(),
    await app.account(),
    await app.account(),
  ];
  await makeFriends(me, idle);
  const start = (player) => player.api('POST /api/daily/runs');
  await playTry(stranger, await start(stranger));
  const { score, links } = await playTry(friend, await start(friend));

  expect((await me.api('GET /api/daily')).friends).toEqual({ count: 1, latest: [friend.me] });
  const { friends } = await me.api('GET /api/friends');
  expect(friends.find(({ player }) => player.id === friend.me.id)).toMatchObject({
    todayScore: score.total,
    playedAt: expect.any(Number),
  });
  expect(friends.find(({ player }) => player.id === idle.me.id)).toMatchObject({
    todayScore: null,
    playedAt: null,
  });
  const { rivals } = (await me.follow((await start(me)).matchId)).state.view;
  expect(rivals).toMatchObject([{ player: friend.me, times: { length: links } }]);
});
