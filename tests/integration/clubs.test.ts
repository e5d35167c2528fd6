import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { followNews, playTry, unreadOf } from '../support/friends.ts';
import { letTimePass } from '../support/paced.ts';
import { PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { sweepMs: 200, idleGuestMs: 1e12, sessionMs: 1e12 } });
afterAll(app.close);
const { prisma } = app.db;
const DAY = 86_400_000;
const WEEK = 7 * DAY;
const A_MONDAY = Date.parse('2027-03-01');

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const create = (owner, more = {}) =>
  owner.api('POST /api/clubs', { body: { name: 'Class 3B', ...more } });
const join = (player, params, nickname?) =>
  player.api('POST /api/clubs/:code/members', { params, body: { nickname } });
const view = (player, params) => player.api('GET /api/clubs/:code', { params });
const change = (player, params, body) => player.api('PATCH /api/clubs/:code', { params, body });
const remove = (player, { code }, { me } = player) =>
  player.api('DELETE /api/clubs/:code/members/:id', { params: { code, id: me.id } });
const idsIn = async (player, club) => (await view(player, club)).table.map((row) => row.player.id);
const rowOf = async (player, club, { me } = player) =>
  (await view(player, club)).table.find((row) => row.player.id === me.id);
const championsOf = async (player, club) =>
  (await view(player, club)).champions.map((title) => title.player?.id ?? null);

/** Moves on to this time after the next Monday begins. */
const nextMonday = (plusMs = DAY / 2) =>
  app.clock.advance(WEEK - ((app.clock.now() - A_MONDAY) % WEEK) + plusMs);

/** A club of accounts on a Monday. The first owns it. */
async function clubOf(size, more = {}) {
  nextMonday();
  const members = [];
  while (members.length < size) members.push(await app.account());
  const club = await create(members[0], more);
  for (const member of members) await join(member, club);
  return [club, ...members];
}

/** Clears today's board in about this time. */
async function playDaily(player, seconds) {
  const match = await player.follow((await player.api('POST /api/daily/runs')).matchId);
  await letTimePass(app.clock, 1000 * seconds, match);
  playLinks(match);
  return resultOf(match).finally(match.close);
}

async function moderator() {
  const account = await app.account();
  await prisma.player.update({ where: { id: account.me.id }, data: { moderator: true } });
  return Object.assign(account, { act: (body) => account.api('POST /api/admin/acts', { body }) });
}

describe('joining', () => {
  test('an invitation shows the name, the owner and the count, and nothing more', async () => {
    const [club, owner] = await clubOf(2, { name: ' 三年级（2）班 🐯 ', emblem: 'tiger' });
    const invitation = {
      ...club,
      name: '三年级（2）班 🐯',
      emblem: 'tiger',
      owner: owner.me,
      members: 2,
    };
    const stranger = await app.account();
    expect(await view(app.visitor(), club)).toEqual(invitation);
    expect(
      await view(stranger, { code: `Join us! ${app.url}/club/${club.code.toLowerCase()}。` }),
    ).toEqual(invitation);

    await refused(stranger.api('GET /api/clubs/:code/results.csv', { params: club }), 'not-member');
    const board = { params: { board: 'daily' }, query: { club: club.code } };
    await refused(stranger.api('GET /api/leaderboards/:board', board), 'not-member');
    await refused(app.visitor().api('GET /api/leaderboards/:board', board), 'not-member');
    await refused(remove(stranger, club, owner), 'not-member');
  });

  test('twenty guests join at once, each tapping twice', async () => {
    const [club, owner] = await clubOf(1);
    const guests = await Promise.all(Array.from({ length: 20 }, app.guest));
    await Promise.all(
      guests.flatMap((guest, n) => [1, 2].map(() => join(guest, club, `Pupil ${n}`))),
    );
    const { table, members } = await view(owner, club);
    expect([members, new Set(table.map(({ player }) => player.name)).size]).toEqual([21, 21]);

    const late = await app.guest();
    await refused(join(late, club, 'ＰＵＰＩＬ 7'), 'name-taken');
    await refused(join(late, club, 'f u c k'), 'name-unfit');
    expect(await late.api('GET /api/me')).toEqual(late.me);
  });

  test('two taps make one club, and its name is filtered', async () => {
    const owner = await app.guest();
    const [first, second] = await Promise.all([create(owner), create(owner)]);
    expect(second).toEqual(first);
    await refused(create(owner, { name: 'fuck this' }), 'name-unfit');
    await refused(create(owner, { name: '🎉🎉' }), 'club-name');
    await refused(change(owner, first, { name: '傻逼俱乐部' }), 'name-unfit');
    await create(owner, { name: 'Staff room' });
    expect((await owner.api('GET /api/clubs')).clubs.map(({ name }) => name)).toEqual([
      'Staff room',
      'Class 3B',
    ]);
  });

  test('a crowd cannot pass the limits', async () => {
    const node = await app.addNode({ limits: { clubMembers: 3, clubsPerPlayer: 2 } });
    const [owner, ...guests] = await Promise.all(Array.from({ length: 7 }, node.guest));
    const club = await create(owner);
    const outcomes = await Promise.allSettled(
      guests.map((guest, n) => join(guest, club, `No ${n}`)),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
      Array(4).fill('club-full'),
    );

    const made = await Promise.allSettled(['Two', 'Three'].map((name) => create(owner, { name })));
    expect(made.flatMap(({ reason }) => reason?.limit ?? [])).toEqual(['clubsPerPlayer']);
    expect(await prisma.club.count({ where: { ownerId: owner.me.id } })).toBe(2);
  });

  test('after too many wrong codes even a right one is refused, but never to a member', async () => {
    const [club, owner] = await clubOf(1);
    const node = await app.addNode({ limits: { wrongClubCodesPerAddress: 3 } });
    const guesser = await node.guest();
    for (let look = 0; look < 5; look++) await view(guesser, club);
    for (const code of ['BBBBBBBBBB', 'CCCCCCCCCC', 'DDDDDDDDDD'])
      await refused(view(guesser, { code }), 'club-unknown');
    await refused(view(guesser, club), 'too-many-attempts');
    await refused(join(guesser, club), 'too-many-attempts');
    await refused(
      guesser.api('POST /api/reports', { body: { club: club.code } }),
      'too-many-attempts',
    );
    expect(await (await guesser.fetch(`/club/${club.code}`)).text()).not.toContain('Class 3B');
    expect(await idsIn(owner.newTab(node.url), club)).toEqual([owner.me.id]);
  });

  test('a guest keeps their place, points and club on signing up or in', async () => {
    nextMonday();
    const [founder, other, account] = [await app.guest(), await app.guest(), await app.account()];
    const club = await create(founder, { nickname: 'Gran' });
    await join(other, club, 'Mei');
    await playDaily(founder, 50);
    await playDaily(other, 100);
    const before = (await view(other, club)).table.map(({ points }) => points);

    await other.signUp('Mei Lin');
    await founder.signIn(account.me.name);
    const { table, owner } = await view(account, club);
    expect(table.map(({ player, points }) => [player.name, points])).toEqual([
      [account.me.name, before[0]],
      ['Mei Lin', before[1]],
    ]);
    expect(owner.id).toBe(account.me.id);
  });

  test('a guest and an account in one club become one member, with the first try of each day', async () => {
    const [club, owner, account] = await clubOf(2);
    const guest = await app.guest();
    await join(guest, club, 'On my phone');
    await playDaily(account, 200);
    const { points } = await rowOf(account, club);
    await playDaily(guest, 20);
    const duel = await guest.api('POST /api/duels', { body: { name: account.me.name } });

    await guest.signIn(account.me.name);
    expect(await idsIn(owner, club)).toEqual([account.me.id, owner.me.id]);
    expect(await rowOf(account, club)).toMatchObject({ points });
    expect(await account.api('GET /api/duels/:id', { params: duel })).toMatchObject({
      state: 'closed',
    });
  });

  test('an idle guest who is in a club is not swept', async () => {
    const [club] = await clubOf(1);
    const [member, idler] = [await app.guest(), await app.guest()];
    await join(member, club, 'Watcher');
    const node = await app.addNode({ limits: { sweepMs: 50, sessionMs: 1e12 } });
    app.clock.advance(8 * DAY);
    await until(async () => (await prisma.player.count({ where: { id: idler.me.id } })) === 0);
    await node.close();
    expect(await rowOf(member, club)).toBeDefined();
  });
});

describe('the week', () => {
  test('counts the best five days, with the tries from before joining', async () => {
    const [club, owner] = await clubOf(1, { fair: false });
    const late = await app.guest();
    const times = [];
    for (const seconds of [100, 300, 50, 250, 60, 70, 80]) {
      if (times.length > 0) app.clock.advance(DAY);
      if (times.length === 3) await join(late, club, 'Thursday');
      times.push((await playDaily(late, seconds)).timeMs);
    }
    const days = times.map((ms) => Math.round(1000 - ms / 500));
    const points = days[0] + days[2] + days[4] + days[5] + days[6];
    expect(await rowOf(owner, club, late)).toMatchObject({
      days,
      points,
      place: 1,
      todayMs: times[6],
    });
    expect(await rowOf(owner, club)).toMatchObject({ points: 0, place: null, todayMs: null });
  });

  test('shows who has moved up today, and practice earns nothing', async () => {
    const [club, a, b] = await clubOf(2);
    await playDaily(a, 50);
    await playTry(b, await b.api('POST /api/daily/runs'), 3);
    await playDaily(b, 10);
    expect(await rowOf(b, club)).toMatchObject({ points: 12, place: 2, climbed: 0, todayMs: null });
    app.clock.advance(DAY);
    await playDaily(b, 20);
    expect((await view(a, club)).table).toMatchObject([
      { player: b.me, climbed: 1 },
      { player: a.me, climbed: 0 },
    ]);
  });

  test('the slower player wins by beating their own form, unless results are plain', async () => {
    const [club, fast, slow] = await clubOf(2);
    for (let day = 0; day < 5; day++, app.clock.advance(DAY)) {
      await playDaily(fast, 50);
      await playDaily(slow, 300);
    }
    nextMonday();
    await playDaily(fast, 70);
    await playDaily(slow, 210);
    expect(await idsIn(fast, club)).toEqual([slow.me.id, fast.me.id]);
    await change(fast, club, { fair: false });
    expect(await idsIn(fast, club)).toEqual([fast.me.id, slow.me.id]);
    await change(fast, club, { fair: true });

    // The slow form of a guest is no use to a fast account.
    const guest = await app.guest();
    for (let day = 0; day < 5; day++) {
      app.clock.advance(DAY);
      await playDaily(guest, 300);
    }
    app.clock.advance(DAY);
    await playDaily(guest, 100);
    await guest.signIn(fast.me.name);
    expect((await rowOf(fast, club)).days[6]).toBeLessThan(700);
  });

  test('closes by itself and once, with news for everybody and a trophy', async () => {
    const [club, a, b, idle] = await clubOf(3);
    await playDaily(a, 100);
    await playDaily(b, 50);
    const { week, table } = await view(a, club);
    const second = await app.addNode();
    const [newsOfIdle, newsOfB] = [await followNews(idle), await followNews(b)];

    nextMonday(1);
    const told = { href: `/club/${club.code}`, club: { name: 'Class 3B' }, detail: week };
    expect(await until(() => newsOfIdle('club-week')[0])).toMatchObject({ ...told, from: b.me });
    expect(await until(() => newsOfB('club-title')[0])).toMatchObject(told);
    await second.close();

    const now = await view(a, club);
    expect(now.champions).toEqual([{ week, player: b.me, points: table[0].points }]);
    expect(now.table.map(({ points, titles }) => [points, titles])).toEqual([
      [0, 0],
      [0, 1],
      [0, 0],
    ]);
    expect(await a.api('GET /api/players/:name', { params: b.me })).toMatchObject({
      clubTitles: 1,
    });
  });

  test('waits for a try that began before midnight', async () => {
    const [club, a, b] = await clubOf(2);
    await playDaily(a, 200);
    nextMonday(-20_000);
    const match = await b.follow((await b.api('POST /api/daily/runs')).matchId);
    await letTimePass(app.clock, 60_000, match);
    expect(await championsOf(a, club)).toEqual([]);
    playLinks(match);
    await resultOf(match);
    app.clock.advance(60_000);
    expect(await championsOf(a, club)).toEqual([b.me.id]);
    expect(await rowOf(b, club)).toMatchObject({ points: 0 });
  });

  test('has no champion if nobody played, or in a club of one, or who joined after it', async () => {
    const [club, owner] = await clubOf(1);
    const newcomer = await app.account();
    await playDaily(owner, 100);
    await playDaily(newcomer, 50);
    nextMonday();
    await join(newcomer, club);
    app.clock.advance(5 * WEEK);
    expect(await championsOf(owner, club)).toEqual([]);
    expect(await unreadOf(owner)).toEqual([]);
  });
});

describe('together', () => {
  test('members duel without being friends, guests too, until one blocks the other', async () => {
    const [club, owner, mate] = await clubOf(2);
    const [guest, stranger] = [await app.guest(), await app.guest()];
    await join(guest, club, 'Gran');
    const send = (from, name) => from.api('POST /api/duels', { body: { name } });
    const handle = `@${guest.me.id}`;
    const duel = await send(owner, handle);
    await playTry(owner, duel);
    expect(await unreadOf(guest, 'turn')).toMatchObject([{ from: owner.me }]);
    await playTry(guest, await guest.api('POST /api/duels/:id/runs', { params: duel }));
    await send(guest, mate.me.name);
    await refused(send(stranger, handle), 'not-friends');

    await mate.api('PUT /api/blocks/:name', { params: { name: handle } });
    await refused(send(guest, mate.me.name), 'blocked');
    await refused(send(mate, handle), 'blocked');
    expect(await rowOf(mate, club, guest)).toMatchObject({ blocked: true });
    expect(await rowOf(guest, club, mate)).toMatchObject({ blocked: false, online: false });
    await guest.signIn((await app.account()).me.name);
    await refused(send(guest, mate.me.name), 'blocked');
  });

  test("any leaderboard narrows to the club, and clubmates run beside the day's try", async () => {
    const [club, owner] = await clubOf(1);
    const [guest, outsider] = [await app.guest(), await app.account()];
    await join(guest, club, 'Gran');
    for (const player of [outsider, guest]) await playDaily(player, 60);
    const match = await owner.follow((await owner.api('POST /api/daily/runs')).matchId);
    expect(match.state.view.rivals.map(({ player }) => player.name)).toEqual(['Gran']);

    for (const player of [owner, guest, outsider]) await player.clearLevel(1);
    for (const [board, total] of [
      ['level-1', 2],
      ['campaign', 2],
      ['daily', 1],
    ]) {
      const asked = { params: { board }, query: { club: club.code } };
      expect(await guest.api('GET /api/leaderboards/:board', asked)).toMatchObject({
        total,
        me: { listed: true, entry: { player: { name: 'Gran' } } },
      });
    }
  });

  test('a leaderboard that has only a guest is offered to their clubmates', async () => {
    const [club, owner] = await clubOf(1);
    app.clock.advance(DAY);
    const guest = await app.guest();
    await playDaily(guest, 60);
    expect((await owner.api('GET /api/leaderboards')).boards).not.toContain('daily');
    await join(guest, club);
    expect((await owner.api('GET /api/leaderboards')).boards).toContain('daily');
  });

  test('a call to race reaches those who are online, and a second caller joins the first', async () => {
    const [club, owner, away] = await clubOf(2);
    const guest = await app.guest();
    await join(guest, club, 'Gran');
    const newsOf = await followNews(guest);
    await until(async () => (await rowOf(owner, club, guest)).online);
    const call = (player, { code: room }) =>
      player.api('POST /api/clubs/:code/races', { params: club, body: { room } });

    const room = await owner.api('POST /api/rooms', { body: {} });
    await refused(call(guest, room), 'not-host');
    const href = `/race/${room.code}`;
    expect(await call(owner, room)).toEqual({ href });
    expect(await until(() => newsOf('club-race')[0])).toMatchObject({ href, from: owner.me });
    expect(await unreadOf(away)).toEqual([]);
    const party = await guest.api('POST /api/parties', { body: {} });
    expect(await call(guest, party)).toEqual({ href });

    app.clock.advance(app.limits.challengeMs);
    expect(await unreadOf(guest)).toEqual([]);
    expect(await view(away, club)).toMatchObject({ race: null });
    expect(await call(guest, party)).toEqual({ href: `/party/${party.code}` });
  });
});

describe('running it', () => {
  test('is for the owner alone', async () => {
    const [club, owner, member] = await clubOf(2);
    await refused(change(member, club, { name: 'Mine now' }), 'not-owner');
    await refused(remove(member, club, owner), 'not-owner');
    for (const name of [
      'POST /api/clubs/:code/code',
      'DELETE /api/clubs/:code',
      'GET /api/clubs/:code/results.csv',
    ])
      await refused(member.api(name, { params: club }), 'not-owner');

    await refused(change(owner, club, { ownerId: (await app.guest()).me.id }), 'not-member');
    await change(owner, club, { name: 'Class 4B', emblem: 'fish', ownerId: member.me.id });
    expect(await view(owner, club)).toMatchObject({
      name: 'Class 4B',
      emblem: 'fish',
      owner: member.me,
    });
    expect(await unreadOf(member)).toMatchObject([{ kind: 'club-owner' }]);
    await refused(change(owner, club, { fair: false }), 'not-owner');
  });

  test('somebody removed stays out until the link changes, and members keep the old link', async () => {
    const [club, owner, member, blocked] = await clubOf(3);
    const guest = await app.guest();
    await join(guest, club, 'Pest');
    await remove(owner, club, guest);
    expect(await unreadOf(guest)).toMatchObject([{ kind: 'club-removed', detail: 'Class 3B' }]);
    expect(await view(guest, club)).not.toHaveProperty('table');
    await guest.signIn((await app.account()).me.name);
    await refused(join(guest, club), 'club-barred');
    await remove(blocked, club);
    await owner.api('PUT /api/blocks/:name', { params: blocked.me });
    await refused(join(blocked, club), 'club-barred');

    const fresh = await owner.api('POST /api/clubs/:code/code', { params: club });
    await refused(view(guest, club), 'club-unknown');
    expect(await view(member, club)).toMatchObject(fresh);
    await join(guest, fresh);
  });

  test('the longest-standing active member takes over, and the last one out closes it', async () => {
    const [club, owner, idle, active, later] = await clubOf(4);
    for (const player of [later, active]) await playDaily(player, 60);
    await remove(owner, club);
    expect(await view(idle, club)).toMatchObject({ owner: active.me, members: 3 });
    await active.api('DELETE /api/me', { body: { password: PASSWORD } });
    expect(await view(idle, club)).toMatchObject({ owner: later.me, members: 2 });
    await Promise.all([remove(later, club), remove(idle, club)]);
    await refused(view(idle, club), 'club-unknown');
  });

  test('closing it tells the members, and champions keep their trophies', async () => {
    const [club, owner, member] = await clubOf(2);
    await playDaily(member, 60);
    nextMonday();
    await owner.api('DELETE /api/clubs/:code', { params: club });
    await refused(view(member, club), 'club-unknown');
    expect(await unreadOf(member)).toMatchObject([{ kind: 'club-closed', detail: 'Class 3B' }]);
    expect(await owner.api('GET /api/players/:name', { params: member.me })).toMatchObject({
      clubTitles: 1,
    });
  });

  test('the results open rightly in a spreadsheet, and run no formula', async () => {
    const [club, owner] = await clubOf(1);
    const pupils = [await app.guest(), await app.guest(), await app.guest()];
    for (const [index, name] of ['王小明', '007', 'Renamed'].entries())
      await join(pupils[index], club, name);
    // No name can begin so today, but one that a moderator or an earlier release gave might.
    await prisma.player.update({ where: { id: pupils[2].me.id }, data: { name: '=1+1,"x"' } });
    const { timeMs } = await playDaily(pupils[0], 60);
    const { week, points } = { ...(await view(owner, club)), ...(await rowOf(pupils[0], club)) };
    nextMonday();

    const response = await owner.fetch(`/api/clubs/${club.code}/results.csv?language=zh`);
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    const lines = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n');
    expect(lines).toHaveLength(10);
    expect(lines[0]).toMatch(/^\ufeff周起始日,名字,/);
    expect(lines.slice(5)).toEqual([
      `${week},王小明,1,${points},1,${Math.round(timeMs / 1000)},${points},,,,,,`,
      `${week},${owner.me.name},,0,0,,,,,,,,`,
      `${week},007\t,,0,0,,,,,,,,`,
      `${week},"'=1+1,""x""",,0,0,,,,,,,,`,
      '',
    ]);
  });
});

describe('moderation and deletion', () => {
  test('a struck run loses its points, and its title to the next best', async () => {
    const [club, honest, cheat] = await clubOf(2);
    const { act } = await moderator();
    await playDaily(honest, 100);
    const first = await playDaily(cheat, 10);
    nextMonday();
    const second = await playDaily(cheat, 10);
    expect(await championsOf(honest, club)).toEqual([cheat.me.id]);

    await act({ kind: 'strike', runId: second.runId });
    expect(await rowOf(cheat, club)).toMatchObject({ points: 0, todayMs: null, titles: 1 });
    await act({ kind: 'strike', runId: first.runId });
    expect(await championsOf(honest, club)).toEqual([honest.me.id]);
    expect(await unreadOf(honest, 'club-title', 'club-week')).toMatchObject([
      { kind: 'club-title' },
    ]);
    expect(await unreadOf(cheat, 'club-title', 'club-week')).toMatchObject([{ from: honest.me }]);
  });

  test('leaving the club, or closing it, does not save a struck title', async () => {
    const [club, honest, cheat] = await clubOf(2);
    const own = await create(cheat, { name: 'My own' });
    await join(honest, own);
    await playDaily(honest, 100);
    const { runId } = await playDaily(cheat, 10);
    nextMonday();
    await remove(cheat, club);
    await cheat.api('DELETE /api/clubs/:code', { params: own });
    const profile = () => honest.api('GET /api/players/:name', { params: cheat.me });
    expect(await profile()).toMatchObject({ clubTitles: 2 });

    await (await moderator()).act({ kind: 'strike', runId });
    expect(await championsOf(honest, club)).toEqual([honest.me.id]);
    expect(await profile()).toMatchObject({ clubTitles: 0 });
  });

  test('whoever joins a club whose only member is banned runs it', async () => {
    const [club, owner] = await clubOf(1);
    await (await moderator()).act({ kind: 'ban', playerId: owner.me.id });
    const newcomer = await app.account();
    await join(newcomer, club);
    expect(await view(newcomer, club)).toMatchObject({ owner: newcomer.me });
  });

  test('a banned owner leaves the table and hands the club on, and is back once unbanned', async () => {
    const [club, owner, member] = await clubOf(2);
    const { act } = await moderator();
    await playDaily(owner, 60);
    nextMonday();
    await view(member, club);
    await act({ kind: 'ban', playerId: owner.me.id });
    expect(await view(member, club)).toMatchObject({
      owner: member.me,
      members: 1,
      champions: [{ player: null }],
    });
    await act({ kind: 'unban', playerId: owner.me.id });
    expect(await rowOf(member, club, owner)).toMatchObject({ titles: 1 });
  });

  test("clubs are in the export, and a deleted champion's week stays without a name", async () => {
    const [club, owner, member] = await clubOf(2);
    await playDaily(member, 60);
    nextMonday();
    const [{ week, points }] = (await view(owner, club)).champions;
    expect(await member.api('GET /api/me/export')).toMatchObject({
      clubs: [{ ...club, name: 'Class 3B', isOwner: false }],
      clubTitles: [{ week, points, club: { name: 'Class 3B' } }],
      dailyTries: [{ fairPoints: points }],
    });
    await member.api('DELETE /api/me', { body: { password: PASSWORD } });
    expect(await view(owner, club)).toMatchObject({
      members: 1,
      champions: [{ week, points, player: null }],
    });
  });

  test('a reported name reaches the moderators, who can change it', async () => {
    const [club, owner] = await clubOf(1, { name: 'Rude in Klingon' });
    const mod = await moderator();
    const reporter = await app.guest();
    for (let taps = 0; taps < 2; taps++)
      await reporter.api('POST /api/reports', { body: { club: club.code } });
    const clubCases = async (query = {}) =>
      (await mod.api('GET /api/admin/cases', { query })).cases.filter((one) => one.club);
    const [reported, doubted] = await clubCases();
    expect(reported).toMatchObject({
      club: { name: 'Rude in Klingon' },
      player: owner.me,
      reports: 1,
    });
    expect(doubted).toMatchObject({ doubted: 'Staff room', reports: 0 });
    expect(await clubCases({ search: `${app.url}/club/${club.code}` })).toEqual([reported]);

    await mod.act({ kind: 'rename-club', clubId: reported.club.id, name: 'A club' });
    await mod.act({ kind: 'dismiss-club', clubId: doubted.club.id });
    expect(await clubCases()).toEqual([]);
    expect(await unreadOf(owner)).toMatchObject([
      { kind: 'rename-club', detail: 'Rude in Klingon', club: { name: 'A club' } },
    ]);
  });
});
