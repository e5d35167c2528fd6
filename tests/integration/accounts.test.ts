import { openRunsOf } from '@raiders/protocol';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { startRace } from '../support/race.ts';

const app = await startApp({ settings: { TRUST_PROXY: 'loopback' } });
afterAll(app.close);

const DAY = 86_400_000;
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const boardOf = (player, board) =>
  player.api('GET /api/leaderboards/:board', { params: { board }, query: {} });

function visitorFrom(address) {
  const visitor = app.visitor();
  visitor.headers['x-forwarded-for'] = address;
  return visitor;
}

test('a guest has a generated name and a cookie that rolls on', async () => {
  const guest = app.visitor();
  const response = await guest.fetch('/api/guests?language=zh', { method: 'POST' });
  const me = await response.json();
  expect(me).toMatchObject({ guest: true, name: expect.stringMatching(/^\p{Script=Han}+\d+$/u) });
  expect(response.headers.get('set-cookie')).toMatch(
    /Max-Age=31536000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect(JSON.stringify(await app.db.prisma.session.findMany())).not.toContain(
    [...guest.cookies.values()][0],
  );

  await guest.clearLevel(1);
  for (const days of [300, 300]) {
    app.clock.advance(days * DAY);
    expect((await guest.fetch('/api/me')).headers.get('set-cookie')).toContain('Max-Age=31536000');
  }
  app.clock.advance(366 * DAY);
  await refused(guest.api('GET /api/me'), 'no-session');
});

test('signing up keeps everything under a new token, and another device finds it', async () => {
  const player = await app.guest();
  await player.clearLevel(1);
  const [{ id }, campaign, oldTab] = [
    player.me,
    await player.api('GET /api/campaign'),
    player.newTab(),
  ];
  await player.signUp(' Zoë ', 'cafe\u0301 au lait');
  expect(player.me).toMatchObject({ id, name: 'Zoë', guest: false });
  await refused(oldTab.api('GET /api/me'), 'no-session');
  expect((await app.db.prisma.player.findUnique({ where: { id } })).passwordHash).toMatch(
    /^\$argon2id\$/,
  );

  const device = await app.visitor().signIn('ＺＯＥ\u0308', 'caf\u00e9 au lait');
  expect(await device.api('GET /api/campaign')).toEqual(campaign);
});

test.each([
  ['İrem', 'irem'],
  ['O’Hara', "o'hara"],
  ['玲', ' 玲'],
  ['アン・リー', 'アン·リー'],
  ['علی\u200Cرضا', 'علیرضا'],
])('%j signs in, is found and is taken as %j', async (name, typed) => {
  const { me } = await app.account(name);
  const other = app.visitor();
  await refused(other.signUp(typed), 'name-taken');
  expect((await other.signIn(typed)).me).toEqual({ ...me, name });
  expect(await other.api('GET /api/players', { query: { search: typed } })).toEqual({
    players: [me],
  });
});

test('of two sign-ups that race for a name, the loser stays a guest with their progress', async () => {
  const players = [await app.guest(), await app.guest()];
  await Promise.all(players.map((player) => player.clearLevel(1)));
  const results = await Promise.allSettled([players[0].signUp('小明'), players[1].signUp(' 小明')]);
  const losers = players.filter((_, i) => results[i].reason?.code === 'name-taken');
  expect(losers).toHaveLength(1);
  expect(await losers[0].api('GET /api/me')).toMatchObject({ guest: true });
  expect((await losers[0].api('GET /api/campaign')).next).toBe(2);
});

test.each([
  ['a\0b', PASSWORD, 'name-invisible'],
  ['x', PASSWORD, 'name-length'],
  ['Fine name', 'short', 'password-length'],
])('signing up as %j with %j names the cause', (name, password, code) =>
  refused(app.visitor().signUp(name, password), code),
);

test("signing in keeps the better of both, and the guest's try is the day's", async () => {
  const account = await app.account();
  const best = await account.clearLevel(1);
  const { bag } = await account.api('GET /api/campaign');

  const guest = await app.guest();
  const slow = await guest.startLevel(1);
  app.clock.advance(20_000);
  playLinks(slow);
  await resultOf(slow);
  const second = await guest.clearLevel(2);
  const daily = await guest.follow((await guest.api('POST /api/daily/runs')).matchId);
  playLinks(daily);
  await resultOf(daily);

  const held = (await guest.api('GET /api/campaign')).bag.compass;
  expect(held).toBeGreaterThan(bag.compass);
  await guest.signIn(account.me.name);
  const merged = await guest.api('GET /api/campaign');
  expect(merged).toMatchObject({ next: 3, bag: { compass: held } });
  expect(merged.levels.slice(0, 2).map(({ bestScore }) => bestScore)).toEqual([
    best.score.total,
    second.score.total,
  ]);
  expect((await boardOf(account, 'campaign')).me).toMatchObject({
    listed: true,
    entry: { score: best.score.total + second.score.total },
  });
  expect((await boardOf(account, 'daily')).me.listed).toBe(true);
  expect(await account.api('GET /api/daily')).toMatchObject({
    ranked: { result: { outcome: 'cleared' } },
    streak: 1,
  });
});

test("a guest's paused level, running try, streak and ghost go to the account", async () => {
  const startDaily = async (player) => (await player.api('POST /api/daily/runs')).matchId;
  const account = await app.account();
  await startDaily(account);
  app.clock.advance(86_400_000);
  const guest = await app.guest();
  const { runId } = await guest.clearLevel(1);
  const level = await guest.startLevel(2);
  level.play({ kind: 'pause' });
  await acknowledged(level);
  const tried = await startDaily(guest);
  const rival = await app.guest();
  const { matchId } = await rival.api('POST /api/replays/:id/races', { params: { id: runId } });

  await guest.signIn(account.me.name);
  const resumed = await guest.follow((await guest.api('GET /api/campaign')).open.matchId);
  expect([resumed.state.view.id, resumed.state.view.seat]).toEqual([level.state.view.id, 0]);
  expect((await rival.follow(matchId)).state.view.seats[1].racer.player).toEqual(account.me);
  expect(await startDaily(guest)).toBe(tried);
  const daily = await guest.follow(tried);
  playLinks(daily);
  const { runId: dailyRun } = await resultOf(daily);
  expect((await boardOf(account, 'daily')).me.entry.runId).toBe(dailyRun);
  expect((await account.api('GET /api/daily')).streak).toBe(2);
});

test('a paused level on each side of a sign-in can be resumed', async () => {
  const [account, guest] = [await app.account(), await app.guest()];
  await account.clearLevel(1);
  const matches = [await account.startLevel(2), await guest.startLevel(1)];
  await guest.signIn(account.me.name);
  expect(openRunsOf(await guest.api('GET /api/campaign'))).toMatchObject([
    { level: 1, matchId: matches[1].state.view.id },
    { level: 2, matchId: matches[0].state.view.id },
  ]);
});

test('a guest who raced the account that they sign in to has its name in the replay', async () => {
  const [account, guest] = [await app.account(), await app.guest()];
  const { matches } = await startRace([account, guest]);
  matches[0].play({ kind: 'resign' });
  const { runId } = await resultOf(matches[1]);
  await guest.signIn(account.me.name);
  const { match } = await guest.api('GET /api/replays/:id', { params: { id: runId } });
  expect(match.seats.map(({ racer }) => racer.player)).toEqual([account.me, account.me]);
});

describe('guessing', () => {
  async function exhaust(guesser, name) {
    for (let guess = 0; guess < app.limits.signInAttempts; guess++)
      await refused(guesser.signIn(name, 'wrong'), 'wrong-password');
    await refused(guesser.signIn(name), 'too-many-attempts');
  }

  test('is throttled for a while, and locks the owner out neither elsewhere nor at the same address', async () => {
    const owner = await visitorFrom('192.0.2.1').signUp('Owner');
    await owner.api('DELETE /api/sessions/current');
    const guesser = visitorFrom('192.0.2.1');
    await exhaust(guesser, 'owner');
    expect((await owner.signIn('Owner')).me.name).toBe('Owner');
    expect((await visitorFrom('192.0.2.2').signIn('Owner')).me.name).toBe('Owner');
    app.clock.advance(app.limits.signInWindowMs);
    await refused(guesser.signIn('Owner', 'wrong'), 'wrong-password');
  });

  test('locks out no recovery code, of which the owner can make a new one', async () => {
    const owner = visitorFrom('192.0.2.4');
    const first = await owner.api('POST /api/accounts', {
      body: { name: 'Locked', password: PASSWORD },
    });
    const replace = (password) => owner.api('POST /api/me/recovery-code', { body: { password } });
    await refused(replace('wrong'), 'wrong-password');
    const second = await replace(PASSWORD);

    const elsewhere = visitorFrom('192.0.2.5');
    await exhaust(elsewhere, 'Locked');
    const recover = ({ recoveryCode }) =>
      elsewhere.api('POST /api/recoveries', {
        body: { name: 'Locked', recoveryCode, password: PASSWORD },
      });
    await refused(recover(first), 'wrong-recovery-code');
    expect((await recover(second)).name).toBe('Locked');
  });

  test('at an unknown name looks the same', () => exhaust(visitorFrom('192.0.2.3'), 'Nobody'));
});

test('the recovery code resets the password once, and ends other sessions', async () => {
  const owner = app.visitor();
  const { recoveryCode } = await owner.api('POST /api/accounts', {
    body: { name: 'Forgetful', password: PASSWORD },
  });
  const recover = (code) =>
    app.visitor().api('POST /api/recoveries', {
      body: { name: 'forgetful', recoveryCode: code, password: 'a new password' },
    });
  await refused(recover('BBBB-BBBB'), 'wrong-recovery-code');
  expect((await recover(recoveryCode.toLowerCase().replaceAll('-', ' '))).recoveryCode).not.toBe(
    recoveryCode,
  );
  await refused(recover(recoveryCode), 'wrong-recovery-code');
  await refused(owner.api('GET /api/me'), 'no-session');
  await refused(app.visitor().signIn('Forgetful'), 'wrong-password');
  await app.visitor().signIn('Forgetful', 'a new password');
});

test('changing the password needs the old one, and signs out the other devices', async () => {
  const here = await app.account();
  const there = await app.visitor().signIn(here.me.name);
  const change = (current) =>
    here.api('PUT /api/me/password', { body: { current, password: 'a new password' } });
  await refused(change('wrong'), 'wrong-password');
  await change(PASSWORD);
  await refused(there.api('GET /api/me'), 'no-session');
  expect(await here.api('GET /api/me')).toEqual(here.me);
});

test('signing out everywhere closes the sockets, on every node', async () => {
  const here = await app.account();
  const there = await (await app.addNode()).visitor().signIn(here.me.name);
  const sockets = [await here.rawSocket(), await there.rawSocket()];
  await Promise.all(sockets.map((raw) => raw.next('hello')));
  await here.api('DELETE /api/sessions');
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4001, 4001]);
});

test('my data holds my runs and no secret', async () => {
  const player = await app.account();
  const { runId } = await player.clearLevel(1);
  const data = await player.api('GET /api/me/export');
  expect(data).toMatchObject({
    name: player.me.name,
    runs: [{ id: runId, log: expect.stringContaining('link') }],
  });
  expect(JSON.stringify(data)).not.toMatch(/hash|argon/i);
});

test("deleting an account removes it from everywhere, and leaves a rival's race", async () => {
  const [leaver, rival] = [await app.account(), await app.account()];
  const solo = await leaver.clearLevel(1);
  const { matches } = await startRace([leaver, rival]);
  matches[0].play({ kind: 'resign' });
  const race = await resultOf(matches[1]);
  const { total } = await boardOf(rival, 'level-1');

  await refused(leaver.api('DELETE /api/me', { body: { password: 'wrong' } }), 'wrong-password');
  await leaver.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect((await boardOf(rival, 'level-1')).total).toBe(total - 1);
  await refused(rival.api('GET /api/players/:name', { params: leaver.me }), 'player-unknown');
  await refused(rival.api('GET /api/replays/:id', { params: { id: solo.runId } }), 'not-found');
  const { match } = await rival.api('GET /api/replays/:id', { params: { id: race.runId } });
  expect(match.seats.map(({ racer }) => racer.player?.name)).toEqual([undefined, rival.me.name]);
  await app.account(leaver.me.name);
});

test("nobody reads or changes another player's private data", async () => {
  const [owner, snoop] = [await app.account(), await app.account()];
  const match = await owner.startLevel(1);
  const profile = await snoop.api('GET /api/players/:name', { params: owner.me });
  expect(Object.keys(profile.player).sort()).toEqual(['avatar', 'guest', 'id', 'name']);
  expect(JSON.stringify(profile)).not.toContain(match.state.view.id);
  expect(JSON.stringify(await snoop.api('GET /api/me/export'))).not.toContain(owner.me.id);
  await refused(
    snoop.api('GET /api/replays/:id', { params: { id: match.state.view.seats[0].runId } }),
    'not-found',
  );

  const raw = await snoop.rawSocket();
  const topic = `match:${match.state.view.id}`;
  raw.send({ type: 'follow', topic: `friends:${owner.me.id}` });
  raw.send({ type: 'follow', topic });
  raw.send({ type: 'move', topic, seat: 0, seq: 0, at: 0, command: { kind: 'compass' } });
  expect([(await raw.next('refused')).error, (await raw.next('refused')).error]).toEqual([
    'malformed',
    'not-your-seat',
  ]);

  for (const path of ['/api/me', '/api/me/export', '/api/campaign', '/api/daily', '/api/friends']) {
    expect((await app.visitor().fetch(path)).status).toBe(401);
  }
});
