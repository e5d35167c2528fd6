import { rateRace } from '@raiders/server/ratings/ratings';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { followNews, makeFriends, unreadOf } from '../support/friends.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { openRoom } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { lagAllowanceMs: 50, ticketMs: 60_000 } });
afterAll(app.close);

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const befriend = (player, other) => player.api('PUT /api/friends/:name', { params: other.me });
const block = (player, other) => player.api('PUT /api/blocks/:name', { params: other.me });
const profileOf = (player, other = player) =>
  player.api('GET /api/players/:name', { params: other.me });
const challenge = (player, other) => player.api('POST /api/challenges', { body: other.me });
const seek = (player) => player.api('PUT /api/queue');
const giveUp = (...players) =>
  Promise.all(players.map((player) => player.api('DELETE /api/queue')));

async function followFriends(player) {
  const view = {};
  player.connection.follow('friends', ({ friends }) => Object.assign(view, friends));
  await until(() => view.friends);
  return view;
}

async function twoFriends() {
  const [a, b] = [await app.account(), await app.account()];
  await makeFriends(a, b);
  return [a, b];
}

/** The loser makes some links, and resigns. Gives the winner's result, then the loser's. */
async function decide(code, winner, loser, links = 5) {
  const rooms = await Promise.all([winner, loser].map((player) => player.watchRoom(code)));
  const matchId = await until(() => rooms[0].view.matchId);
  const matches = [await winner.follow(matchId), await loser.follow(matchId)];
  playLinks(matches[1], links);
  await acknowledged(matches[1]);
  matches[1].play({ kind: 'resign' });
  const results = await Promise.all(matches.map(resultOf));
  [...rooms, ...matches].forEach((followed) => followed.close());
  return results;
}

test('players are found by the start of their name, taken as text', async () => {
  await Promise.all(['Marco_Polo', 'MarcoXPolo', '马可波罗'].map((name) => app.account(name)));
  const find = async (search) =>
    (await app.visitor().api('GET /api/players', { query: { search } })).players.map(
      ({ name }) => name,
    );
  expect(await find('ＭＡＲＣＯ_')).toEqual(['Marco_Polo']);
  expect(await find('马可')).toEqual(['马可波罗']);
  for (const search of ['%', '\\', '\0', '']) expect(await find(search)).toEqual([]);
});

test('request, decline, accept and remove all show live, as does presence on another node', async () => {
  const [a, b] = [await app.account(), await app.account()];
  const view = await followFriends(a);
  await befriend(b, a);
  await until(() => view.incoming.length === 1);
  await a.api('DELETE /api/friends/:name', { params: b.me });
  expect((await b.api('GET /api/friends')).outgoing).toEqual([]);

  await befriend(b, a);
  await befriend(a, b);
  await until(() => view.friends.length === 1);
  expect(view).toMatchObject({
    friends: [{ player: b.me, online: false }],
    incoming: [],
    outgoing: [],
  });
  const tab = b.newTab((await app.addNode()).url);
  await followFriends(tab);
  await until(() => view.friends[0].online);
  tab.close();
  await until(() => !view.friends[0].online);

  await b.api('DELETE /api/friends/:name', { params: a.me });
  await until(() => view.friends.length === 0);
  await refused(befriend(a, a), 'yourself');
  await refused(befriend(await app.guest(), a), 'account-required');
});

test('a challenge pops up, starts when accepted, and counts head to head', async () => {
  const [a, b] = await twoFriends();
  const [view, newsOf] = [await followFriends(b), await followNews(b)];
  const { code } = await challenge(a, b);
  await a.watchRoom(code);
  expect(await until(() => newsOf('challenge')[0])).toMatchObject({
    from: a.me,
    href: `/race/${code}`,
  });
  await b.joinRoom(code);
  await decide(code, b, a);
  await until(() => view.friends[0].headToHead.wins === 1);
  expect(newsOf('challenge')).toEqual([]);
  expect(await profileOf(a, b)).toMatchObject({
    relation: 'friends',
    headToHead: { wins: 0, losses: 1 },
    rating: null,
  });
});

test('a challenge can be declined, by the challenged alone, or runs out', async () => {
  const [a, b] = await twoFriends();
  const params = await challenge(a, b);
  const room = await a.watchRoom(params.code);
  await until(() => room.view.members[0].ready);
  await (await app.account()).api('DELETE /api/challenges/:code', { params });
  expect(await unreadOf(b, 'challenge')).toHaveLength(1);
  await b.api('DELETE /api/challenges/:code', { params });
  await until(() => room.view.lapsed?.why === 'declined' && !room.view.invited);

  const next = await a.watchRoom((await challenge(a, b)).code);
  await until(() => next.view.members[0].ready);
  app.clock.advance(app.limits.challengeMs);
  expect(await unreadOf(b, 'challenge')).toEqual([]);
});

test.each([
  ['declined', ({ b, params }) => b.api('DELETE /api/challenges/:code', { params })],
  [
    'expired',
    async ({ b }) => {
      app.clock.advance(app.limits.challengeMs);
      // Had they come to the room first, there would be nothing to tell them.
      await until(async () => (await unreadOf(b, 'missed-challenge'))[0]);
    },
  ],
  ['withdrawn', ({ room }) => room.act({ kind: 'ready', ready: false }) && room.close()],
])('a challenge that is %s starts no race later, and says so', async (why, end) => {
  const [a, b] = await twoFriends();
  const newsOf = await followNews(b);
  const params = await challenge(a, b);
  expect(await unreadOf(b, 'challenge')).toEqual([]);
  const room = await a.watchRoom(params.code);
  await until(() => newsOf('challenge').length === 1);
  await end({ b, params, room });
  await until(() => newsOf('challenge').length === 0);

  expect((await b.joinRoom(params.code)).view).toMatchObject({
    matchId: null,
    members: [{ ready: false }, { ready: false }],
    lapsed: { from: a.me, to: b.me, why },
  });
  expect(await unreadOf(b, 'missed-challenge')).toHaveLength(Number(why === 'expired'));
});

test.each([
  ['comes back', ({ a, code }) => a.watchRoom(code), { phase: 'racing' }],
  ['stays away', () => app.clock.advance(app.limits.pairingMs), { lapsed: { why: 'withdrawn' } }],
])(
  'a challenge that is accepted while its sender is cut off waits, and the sender %s',
  async (_, then, outcome) => {
    const [a, b] = await twoFriends();
    const newsOf = await followNews(b);
    const { code } = await challenge(a, b);
    const tab = a.newTab();
    await tab.watchRoom(code);
    await until(() => newsOf('challenge').length === 1);
    tab.close();
    await until(() => newsOf('challenge').length === 0);

    const room = await b.joinRoom(code);
    await until(() => room.view.members[1].tabs === 1);
    expect(room.view).toMatchObject({
      phase: 'waiting',
      invited: null,
      members: [{ ready: false }, { ready: true }],
    });
    expect(room.view.lapsed).toBeUndefined();
    await then({ a, code });
    await until(() => room.view.matchId ?? room.view.lapsed);
    expect(room.view).toMatchObject(outcome);
  },
);

test('challenges that cross, or repeat, meet in one room', async () => {
  const [a, b] = await twoFriends();
  const sent = await Promise.all([challenge(a, b), challenge(b, a), challenge(a, b)]);
  expect(new Set(sent.map(({ code }) => code)).size).toBe(1);
  const room = await a.watchRoom(sent[0].code);
  const [host, invited] = room.view.hostId === a.me.id ? [a, b] : [b, a];
  await host.watchRoom(sent[0].code);
  await until(() => room.view.members[0].ready);
  await invited.joinRoom(sent[0].code);
  await until(() => room.view.phase === 'racing');
});

test('opening a challenge in the middle of a race resigns nothing', async () => {
  const [a, b] = await twoFriends();
  await b.api('POST /api/rooms', { body: { bot: 'beginner' } });
  const room = await a.watchRoom((await challenge(a, b)).code);
  await until(() => room.view.members[0].ready);
  const { view } = await b.joinRoom(room.view.code);
  expect(view).toMatchObject({ matchId: null, members: [{ ready: true }, { ready: false }] });
  expect((await b.api('GET /api/me/games')).games).toHaveLength(1);
});

test('a blocked player cannot ask, challenge, join or be paired', async () => {
  const [a, pest] = await twoFriends();
  await block(a, pest);
  expect(await a.api('GET /api/friends')).toMatchObject({ friends: [], blocked: [pest.me] });
  await pest.api('DELETE /api/friends/:name', { params: a.me });
  await refused(befriend(pest, a), 'blocked');
  await refused(challenge(pest, a), 'not-friends');
  expect((await pest.joinRoom((await openRoom([a])).code)).refusals).toEqual(['not-welcome']);
  for (const player of [a, pest, a]) expect(await seek(player)).toEqual({ code: null, others: 0 });
  await giveUp(a, pest);

  await a.api('DELETE /api/blocks/:name', { params: pest.me });
  await befriend(pest, a);
});

test('a leaderboard has a friends view', async () => {
  const [me, friend] = await twoFriends();
  for (const player of [await app.account(), friend, me]) await player.clearLevel(1);
  const read = (query) =>
    me.api('GET /api/leaderboards/:board', {
      params: { board: 'level-1' },
      query: { among: 'friends', limit: 1, ...query },
    });
  const first = await read();
  const second = await read({ after: first.next });
  expect([first, second].map(({ entries }) => entries[0].player.id).sort()).toEqual(
    [me.me.id, friend.me.id].sort(),
  );
  expect(second).toMatchObject({ total: 2, next: null, me: { entry: { player: me.me } } });
});

describe('quick match', () => {
  async function pair(a, b) {
    await seek(a);
    app.clock.advance(30_000);
    const { code } = await seek(b);
    // Asking again, as after a lost answer, gives the same room.
    for (const player of [a, a, b]) expect((await seek(player)).code).toBe(code);
    return code;
  }

  test('pairs each player once when many arrive together', async () => {
    const players = await Promise.all(Array.from({ length: 6 }, app.guest));
    const first = await Promise.all(players.map(seek));
    const codes = await Promise.all(
      players.map(async (player, i) => first[i].code ?? (await seek(player)).code),
    );
    expect(codes.map((code) => codes.filter((other) => code && other === code).length)).toEqual(
      Array(6).fill(2),
    );
  });

  test.each([
    ['vanished', () => app.clock.advance(app.limits.pairingMs)],
    ['cancelled too late', async (a) => expect(await giveUp(a)).toEqual([{ code: null }])],
  ])('starts no race against a player who %s', async (_, go) => {
    const [a, b] = [await app.account(), await app.account()];
    await seek(a);
    const room = await b.watchRoom((await seek(b)).code);
    await until(() => room.view.members[1].ready);
    expect(room.view.phase).toBe('pairing');
    await go(a);
    await until(() => room.view.lapsed?.why === 'no-show');
    expect(room.view).toMatchObject({ matchId: null, members: [{ id: b.me.id, ready: false }] });
  });

  test('keeps a room that neither came to, to tell whoever comes late', async () => {
    const [a, b, onlooker] = [await app.account(), await app.account(), await app.guest()];
    await seek(a);
    const { code } = await seek(b);
    const room = await onlooker.watchRoom(code);
    await until(async () => (await app.db.prisma.room.findUnique({ where: { code } })).version > 1);
    app.clock.advance(app.limits.pairingMs);
    await until(() => room.view.phase === 'closed' || room.refusals[0]);
    expect((await a.watchRoom(code)).view).toMatchObject({
      phase: 'closed',
      lapsed: { why: 'no-show' },
    });
  });

  test('waits until both are in the room, and is then rated', async () => {
    const [a, b] = [await app.account(), await app.account()];
    await seek(a);
    const [{ code }] = [await seek(b), await seek(a)];
    const room = await a.watchRoom(code);
    await until(() => room.view.members[0].ready);
    expect(room.view.matchId).toBeNull();
    await b.watchRoom(code);
    expect((await decide(code, a, b))[0].reward.rating).toBeDefined();
  });

  test('rates two accounts exactly once, though two nodes settle it', async () => {
    const [a, b] = [await app.account(), await app.account()];
    const [won, lost] = await decide(await pair(a, b), a, b.newTab((await app.addNode()).url));
    expect(won.reward.rating.after).toBeGreaterThan(1500);
    expect(lost.reward.rating).toEqual({
      before: 1500,
      after: 3000 - won.reward.rating.after,
      provisional: true,
      races: 1,
    });
    expect((await profileOf(a)).rating.history).toMatchObject([{ value: won.reward.rating.after }]);
  });

  test('costs a loser who barely played, gives the winner nothing, and counts toward the cap', async () => {
    const [a, b] = [await app.account(), await app.account()];
    for (let race = 0; race < app.limits.ratedRacesPerPairPerDay; race++) {
      const [won, lost] = await decide(await pair(a, b), a, b, race);
      expect(won.reward).toEqual({ walkover: true });
      expect(lost.reward.rating.after).toBeLessThan(lost.reward.rating.before);
    }
    expect((await profileOf(a)).rating).toBeNull();
    expect((await decide(await pair(b, a), a, b)).map(({ reward }) => reward)).toEqual([{}, {}]);
  });

  test('is not rated when it is won at a pace that no person has', async () => {
    const strict = await startApp({ limits: { lagAllowanceMs: 50, minMsPerLink: 5000 } });
    onTestFinished(strict.close);
    const [a, b] = [await strict.account(), await strict.account()];
    await seek(a);
    const { code } = await seek(b);
    await b.watchRoom(code);
    const room = await a.watchRoom(code);
    const matchId = await until(() => room.view.matchId);
    strict.clock.advance(2000);
    const matches = [await a.follow(matchId), await b.follow(matchId)];
    playLinks(matches[0]);
    const results = await Promise.all(matches.map(resultOf));
    expect(results.map(({ reward }) => reward)).toEqual([{ unranked: 'pace' }, {}]);
  });

  test('leaves a guest unrated, and says that the two were paired', async () => {
    const [a, b] = [await app.account(), await app.guest()];
    const results = await decide(await pair(a, b), a, b);
    expect(results.map(({ reward }) => reward)).toEqual([{}, {}]);
    const { match } = await a.api('GET /api/replays/:id', { params: { id: results[0].runId } });
    expect(match.setup).toMatchObject({ paired: true, rated: false });
  });

  test('gives both ratings back when the win is struck, and neither for a struck loss', async () => {
    const [a, b, moderator] = [await app.account(), await app.account(), await app.account()];
    await app.db.prisma.player.update({
      where: { id: moderator.me.id },
      data: { moderator: true },
    });
    const strike = ({ runId }) =>
      moderator.api('POST /api/admin/acts', { body: { kind: 'strike', runId } });
    const ratings = () =>
      Promise.all([a, b].map(async (one) => (await profileOf(one)).rating.value));
    const [won, lost] = await decide(await pair(a, b), a, b);
    await strike(lost);
    expect(await ratings()).toEqual([won.reward.rating.after, lost.reward.rating.after]);
    await strike(won);
    await strike(won);
    expect(await ratings()).toEqual([1500, 1500]);
  });

  test('lists established ratings, caps a pair for the day, and widens the search with waiting', async () => {
    const [a, b] = [await app.account(), await app.account()];
    const ratings = async () =>
      (
        await a.api('GET /api/leaderboards/:board', { params: { board: 'rating' }, query: {} })
      ).entries.filter(({ player }) => [a.me.id, b.me.id].includes(player.id));
    for (let race = 0; race < app.limits.ratedRacesPerPairPerDay; race++) {
      expect(await ratings()).toEqual([]);
      await decide(await pair(a, b), a, b);
    }
    expect(await ratings()).toMatchObject([{ player: a.me }, { player: b.me }]);

    await seek(a);
    expect(await seek(b)).toEqual({ code: null, others: 1 });
    const [capped] = await decide(await pair(a, b), a, b);
    expect(capped.reward).toEqual({});
  });
});

test('a day of wins over twenty fresh accounts stops at 1,700, and a seasoned rival lifts further', async () => {
  const seats = Array.from({ length: 22 }, (_, index) => ({
    playerId: `fresh${index}`,
    runId: 'run',
  }));
  await app.db.prisma.player.createMany({
    data: seats.map(({ playerId: id }) => ({
      id,
      name: id,
      nameKey: id,
      avatar: 1,
      createdAt: new Date(),
    })),
  });
  async function beat(winner, loser) {
    const rated = (tx) => rateRace(app, tx, { ...winner, place: 1 }, { ...loser, place: 2 });
    return (await app.db.transaction(rated))[0].rating.after;
  }
  const [cheat, rival, ...feeders] = seats;
  const ratings = [];
  for (const feeder of feeders)
    for (let race = 0; race < app.limits.ratedRacesPerPairPerDay; race++)
      ratings.push(await beat(cheat, feeder));
  expect(Math.max(...ratings)).toBe(1700);
  for (const feeder of feeders.slice(0, 5)) await beat(rival, feeder);
  expect(await beat(cheat, rival)).toBe(1700);
  app.clock.advance(86_400_000);
  expect(await beat(cheat, rival)).toBeGreaterThan(1700);
});
