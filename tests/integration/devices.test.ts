import { LIMITS } from '@raiders/protocol';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { copyRun } from '../support/history.ts';
import { PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';
import { IPHONE, WECHAT, WINDOWS } from '../support/user-agents.ts';

const app = await startApp({ settings: { TRUST_PROXY: 'loopback' } });
afterAll(app.close);

const { prisma } = app.db;
const MINUTE = 60_000;
const NEW_PASSWORD = 'a different password';

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const codeOf = async (player) => (await player.api('POST /api/me/handovers')).code;
const look = (player, code) => player.api('POST /api/handovers/previews', { body: { code } });
const devicesOf = (player) => player.api('GET /api/me/devices');
const idOf = async (player) => (await devicesOf(player)).devices[0].id;
const summaryOf = (player) => player.api('GET /api/me/summary');
const signOut = (by, id) => by.api('DELETE /api/me/devices/:id', { params: { id } });
const ask = (player, password = NEW_PASSWORD) =>
  player.api('PUT /api/me/password-request', { body: { password } });
const cancel = (player) => player.api('DELETE /api/me/password-request');

async function handOver(from, to = app.visitor()) {
  return to.takeOver(await codeOf(from));
}

async function unreadOn(device) {
  const { news } = await device.api('GET /api/news');
  return news.filter(({ unread }) => unread).map(({ kind, detail }) => `${kind} ${detail}`);
}

async function readAll(device) {
  const ids = (await device.api('GET /api/news')).news.map(({ id }) => id);
  await device.api('POST /api/news/read', { body: { ids } });
}

function browser(userAgent) {
  const visitor = app.visitor();
  visitor.headers['user-agent'] = userAgent;
  return visitor;
}

async function tryDaily(player) {
  const match = await player.follow((await player.api('POST /api/daily/runs')).matchId);
  playLinks(match);
  return resultOf(match);
}

describe('a code', () => {
  test('is stored as a hash, shows whose it is without being spent, and works once', async () => {
    const [owner, phone] = [await app.guest(), app.visitor()];
    await owner.clearLevel(1);
    const code = await codeOf(owner);
    expect(code).toMatch(/^[A-Z\d]{10}$/);
    expect(JSON.stringify(await prisma.handover.findMany())).not.toContain(code);

    expect(await look(phone, code)).toEqual({
      player: owner.me,
      summary: { games: 1, stars: 3, clubs: 0 },
    });
    await refused(phone.api('GET /api/me'), 'no-session');
    // The device that shows it spends nothing either, and keeps its standing.
    await owner.takeOver(code);
    await codeOf(owner);

    await phone.takeOver(` ${code.slice(0, 5)} - ${code.slice(5).toLowerCase()} `);
    expect(await phone.api('GET /api/campaign')).toEqual(await owner.api('GET /api/campaign'));
    await refused(app.visitor().takeOver(code), 'handover-unknown');
  });

  test('lasts five minutes, and no longer than its device or its good name', async () => {
    const owner = await app.account();
    const code = await codeOf(owner);
    app.clock.advance(4.9 * MINUTE);
    await look(app.visitor(), code);
    app.clock.advance(0.2 * MINUTE);
    await refused(app.visitor().takeOver(code), 'handover-unknown');

    const laptop = await app.visitor().signIn(owner.me.name);
    const [orphan, banned] = [await codeOf(laptop), await codeOf(owner)];
    await signOut(owner, await idOf(laptop));
    await refused(app.visitor().takeOver(orphan), 'handover-unknown');
    await prisma.player.update({ where: { id: owner.me.id }, data: { banned: true } });
    await refused(app.visitor().takeOver(banned), 'handover-unknown');
  });

  test('lets in one of a crowd, and the others keep what they had', async () => {
    const owner = await app.account();
    const guests = await Promise.all([1, 2, 3, 4].map(app.guest));
    await Promise.all(guests.map((guest) => guest.clearLevel(1)));
    const code = await codeOf(owner);
    const outcomes = await Promise.allSettled(guests.map((guest) => guest.takeOver(code)));
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual([
      ...Array(3).fill('handover-unknown'),
      undefined,
    ]);
    for (const one of [owner, ...guests]) expect((await summaryOf(one)).games).toBe(1);
    expect(await prisma.player.count({ where: { heirId: { not: null } } })).toBe(0);
  });

  test('cannot slip a device past signing out everywhere', async () => {
    for (let round = 0; round < 5; round++) {
      const owner = await app.account();
      const code = await codeOf(owner);
      await Promise.allSettled([app.visitor().takeOver(code), owner.api('DELETE /api/sessions')]);
      expect(await prisma.session.count({ where: { playerId: owner.me.id } })).toBe(0);
    }
  });

  test('can be guessed at only so often, by looking or by trying', async () => {
    const node = await app.addNode({
      settings: { TRUST_PROXY: 'loopback' },
      limits: { wrongHandoversPerAddress: 4, handoversPerHour: 1 },
    });
    const [owner, stranger] = [await node.account(), node.visitor()];
    stranger.headers['x-forwarded-for'] = '192.0.2.1';
    const code = await codeOf(owner);
    await refused(codeOf(owner), 'too-fast');

    for (let guess = 0; guess < 2; guess++) {
      await refused(look(stranger, 'BBBBBCCCCC'), 'handover-unknown');
      await refused(stranger.takeOver('BBBBBCCCCC'), 'handover-unknown');
    }
    await refused(look(stranger, 'hello'), 'bad-handover-code');
    await refused(look(stranger, code), 'too-many-attempts');
    await refused(stranger.takeOver(code), 'too-many-attempts');
    await app.visitor().takeOver(code);
  });
});

describe('merging', () => {
  test.each(['guest', 'account'])(
    "a chat app's guest brings their try, club and nickname to the %s",
    async (kind) => {
      const [owner, chat, host] = [await app[kind](), await app.guest(), await app.account()];
      await owner.clearLevel(1);
      const params = await host.api('POST /api/clubs', { body: { name: 'Family' } });
      await chat.api('POST /api/clubs/:code/members', { params, body: { nickname: 'Grandpa' } });
      const { runId } = await tryDaily(chat);
      expect(await summaryOf(chat)).toEqual({ games: 1, stars: 0, clubs: 1, merges: true });

      await handOver(owner, chat);
      const name = kind === 'guest' ? 'Grandpa' : owner.me.name;
      expect(chat.me).toMatchObject({ id: owner.me.id, name });
      expect(await summaryOf(owner)).toMatchObject({ games: 2, stars: 3, clubs: 1 });
      const { ranked } = await owner.api('GET /api/daily');
      expect(ranked.runId).toBe(runId);
      expect(ranked.result.unranked ?? null).toBe(null);
      const { me } = await owner.api('GET /api/leaderboards/:board', {
        params: { board: 'daily' },
      });
      expect(me).toMatchObject({ listed: kind === 'account', entry: { runId } });
    },
  );

  test('an account takes no code of anybody else, and spends none', async () => {
    const me = await app.account();
    for (const other of [await app.account(), await app.guest()]) {
      const code = await codeOf(other);
      await refused(me.takeOver(code), 'already-account');
      await app.visitor().takeOver(code);
    }
    expect(await me.api('GET /api/me')).toEqual(me.me);
  });

  test("two guests who take each other's code at once become one, with everything", async () => {
    const pair = await Promise.all([app.guest(), app.guest()]);
    const ids = pair.map(({ me }) => me.id);
    for (const one of pair) await copyRun(app.db, (await one.clearLevel(1)).runId, 50);
    const codes = await Promise.all(pair.map(codeOf));
    await Promise.allSettled(pair.map((one, index) => one.takeOver(codes[1 - index])));
    expect(await prisma.player.count({ where: { id: { in: ids } } })).toBe(1);
    for (const one of pair) expect((await summaryOf(one)).games).toBe(102);
  });

  test("a guest's other devices follow a sign-up, but not a sign-in", async () => {
    const [first, second] = [await app.guest(), await app.guest()];
    const [follower, other] = [await handOver(first), await handOver(second)];
    await first.signUp('Followed');
    expect(await follower.api('GET /api/me')).toEqual(first.me);
    await second.signIn('Followed');
    await refused(other.api('GET /api/me'), 'no-session');
  });
});

test('each of the other devices hears of a new one, and reads that for itself', async () => {
  const owner = await app.account();
  const laptop = await app.visitor().signIn(owner.me.name);
  let live = [];
  laptop.connection.follow('news', ({ news }) => (live = news));
  const chat = await handOver(owner, browser(WECHAT));
  await until(() => live[0]?.unread);

  expect(await unreadOn(chat)).toEqual([]);
  await Promise.all([readAll(chat), readAll(owner)]);
  expect(await unreadOn(owner)).toEqual([]);
  expect(await unreadOn(laptop)).toEqual(['new-device iPhone · WeChat']);
  await readAll(laptop);
  await until(() => !live[0].unread);
});

describe('the list of devices', () => {
  test('has their kinds and last use, and signs any one out', async () => {
    const phone = await browser(IPHONE).signUp('Listed');
    const laptop = await browser(WINDOWS).signIn('Listed');
    const chat = await handOver(phone, browser(WECHAT));
    app.clock.advance(60 * MINUTE);
    const socket = await chat.rawSocket();
    await chat.api('GET /api/me');

    const { devices } = await devicesOf(laptop);
    const minutesAgo = ({ usedAt }) => Math.round((app.clock.now() - usedAt) / MINUTE);
    expect(devices.map((one) => [one.kind, one.name, one.isThis, minutesAgo(one)])).toEqual([
      ['computer', 'Windows · Chrome', true, 0],
      ['phone', 'iPhone · WeChat', false, 0],
      ['phone', 'iPhone · Safari', false, 60],
    ]);

    await signOut(await app.account(), devices[1].id);
    await chat.api('GET /api/me');
    await signOut(laptop, devices[1].id);
    expect(await socket.closed).toBe(4001);
    await refused(chat.api('GET /api/me'), 'no-session');
    await phone.api('GET /api/me');
  });

  test('drops the longest unused past its limit', async () => {
    const node = await app.addNode({ limits: { devicesPerPlayer: 2 } });
    const first = await node.account();
    const second = await handOver(first, node.visitor());
    await node.visitor().signIn(first.me.name);
    await refused(first.api('GET /api/me'), 'no-session');
    expect((await devicesOf(second)).devices).toHaveLength(2);
  });
});

describe('a borrowed phone', () => {
  const acts = {
    'hand over again': codeOf,
    'sign out everywhere': (phone) => phone.api('DELETE /api/sessions'),
    'sign out another': async (phone) => signOut(phone, (await devicesOf(phone)).devices[1].id),
    'ask for a password': ask,
    'cancel a password': cancel,
    moderate: (phone) => phone.api('GET /api/admin/acts'),
    'download everything': (phone) => phone.api('GET /api/me/export'),
    'close a club': async (phone) => phone.api('DELETE /api/clubs/:code', await clubOf(phone)),
    'remove a member': async (phone) =>
      phone.api('DELETE /api/clubs/:code/members/:id', await clubOf(phone)),
    async 'hand over a club'(phone) {
      const { params } = await clubOf(phone);
      return phone.api('PATCH /api/clubs/:code', { params, body: { ownerId: params.id } });
    },
  };

  async function clubOf(owner) {
    const params = await owner.api('POST /api/clubs', { body: { name: 'Family' } });
    const member = await app.account();
    await member.api('POST /api/clubs/:code/members', { params, body: {} });
    return { params: { ...params, id: member.me.id } };
  }

  test.each(Object.keys(acts))(
    'can %s only after seven days, or with the password',
    async (name) => {
      for (const unlock of [
        () => app.clock.advance(2 * MINUTE),
        (phone) => phone.signIn(phone.me.name),
      ]) {
        const owner = await app.account();
        await prisma.player.update({ where: { id: owner.me.id }, data: { moderator: true } });
        const phone = await handOver(owner);
        app.clock.advance(LIMITS.newDeviceMs - MINUTE);
        await refused(acts[name](phone), 'device-too-new');
        await unlock(phone);
        await acts[name](phone);
      }
    },
  );

  test('deletes an account only with the password, and can always sign itself out', async () => {
    const owner = await app.account();
    const [phone, other] = [await handOver(owner), await handOver(owner)];
    await signOut(other, await idOf(other));
    await refused(other.api('GET /api/me'), 'no-session');
    await refused(phone.api('DELETE /api/me', { body: {} }), 'device-too-new');
    await phone.api('DELETE /api/me', { body: { password: PASSWORD } });
  });

  test('takes no guest by signing up, signing in, taking a code or deleting', async () => {
    const [owner, thief] = [await app.guest(), await app.account()];
    await owner.clearLevel(1);
    const [phone, other] = [await handOver(owner), await handOver(owner)];
    expect((await summaryOf(phone)).merges).toBe(false);
    await refused(phone.signUp('Stolen'), 'device-too-new');
    await refused(phone.api('DELETE /api/me', { body: { password: 'any' } }), 'device-too-new');
    await phone.signIn(thief.me.name);
    await handOver(thief, other);
    expect([(await summaryOf(owner)).stars, (await summaryOf(thief)).stars]).toEqual([3, 0]);
    expect((await devicesOf(owner)).devices).toHaveLength(1);
  });

  test("is no longer borrowed once it is a guest's only one", async () => {
    const owner = await app.guest();
    const phone = await handOver(owner);
    await owner.api('DELETE /api/sessions/current');
    await phone.signUp('Moved');
  });
});

describe('a forgotten password', () => {
  let accounts = 0;
  async function forget() {
    const laptop = app.visitor();
    const name = `Forgetful ${++accounts}`;
    const body = { name, password: PASSWORD };
    const { recoveryCode } = await laptop.api('POST /api/accounts', { body });
    const phone = await app.visitor().signIn(name);
    const { dueAt } = await ask(phone);
    return { laptop, phone, name, recoveryCode, dueAt };
  }
  const recover = (name, recoveryCode) =>
    app.visitor().api('POST /api/recoveries', { body: { name, recoveryCode, password: PASSWORD } });

  test('is replaced after three days, and every device is told', async () => {
    const { laptop, phone, name, recoveryCode, dueAt } = await forget();
    await refused(ask(phone, 'password'), 'password-common');
    expect((await devicesOf(laptop)).passwordRequest).toEqual({
      deviceId: await idOf(phone),
      dueAt,
    });
    await readAll(phone);
    expect(await unreadOn(laptop)).toEqual(['new-password asked']);

    app.clock.advance(3 * 24 * 60 * MINUTE - MINUTE);
    await refused(app.visitor().signIn(name, NEW_PASSWORD), 'wrong-password');
    app.clock.advance(2 * MINUTE);
    await refused(app.visitor().signIn(name), 'wrong-password');
    await app.visitor().signIn(name, NEW_PASSWORD);
    for (const one of [laptop, phone])
      expect(await unreadOn(one)).toEqual(['new-password changed']);
    // An owner who was away still has a way back.
    await recover(name, recoveryCode);
  });

  test('takes effect with nobody asking', async () => {
    const { laptop } = await forget();
    await app.addNode({ limits: { sweepMs: 50 } });
    app.clock.advance(LIMITS.passwordRequestMs);
    await until(async () => (await unreadOn(laptop)).includes('new-password changed'));
  });

  const cancels = {
    'an older device': ({ laptop }) => cancel(laptop),
    'the old password': ({ name }) => app.visitor().signIn(name),
    'the recovery code': ({ name, recoveryCode }) => recover(name, recoveryCode),
    'signing its device out': async ({ laptop, phone }) => signOut(laptop, await idOf(phone)),
    'its device signing out': ({ phone }) => phone.api('DELETE /api/sessions/current'),
  };

  test.each(Object.keys(cancels))('is cancelled by %s', async (way) => {
    const asked = await forget();
    await cancels[way](asked);
    app.clock.advance(LIMITS.passwordRequestMs);
    await refused(app.visitor().signIn(asked.name, NEW_PASSWORD), 'wrong-password');
    const { news } = await (await app.visitor().signIn(asked.name)).api('GET /api/news');
    expect(news).toMatchObject([{ kind: 'new-password', detail: 'cancelled' }]);
  });

  test('is exported without its hash, as is a code', async () => {
    const { phone } = await forget();
    await codeOf(phone);
    const { sessions } = await phone.api('GET /api/me/export');
    expect(sessions.find(({ passwordRequest }) => passwordRequest).handovers).toHaveLength(1);
    expect(JSON.stringify(sessions)).not.toMatch(/hash|argon/i);
  });
});

test('a changed password leaves a copy of the cookie with nothing', async () => {
  const owner = await app.account();
  const [copy, code] = [owner.newTab(), await codeOf(owner)];
  await owner.api('PUT /api/me/password', { body: { current: PASSWORD, password: NEW_PASSWORD } });
  await refused(copy.api('GET /api/me'), 'no-session');
  await refused(copy.takeOver(code), 'handover-unknown');
  await owner.api('GET /api/me');
});
