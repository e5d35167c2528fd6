// Merging, exporting, deleting and sweeping: nothing is doubled, left out or left behind.
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { copyRun } from '../support/history.ts';
import { acknowledged, PASSWORD, playLinks } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { sweepMs: 200 } });
afterAll(app.close);

const { prisma } = app.db;
const DAY = 86_400_000;
const starsOf = (playerId) => prisma.progress.count({ where: { playerId, stars: { gt: 0 } } });

async function moderator() {
  const player = await app.account();
  await prisma.player.update({ where: { id: player.me.id }, data: { moderator: true } });
  return player;
}
const rename = (by, { me }, name) =>
  by.api('POST /api/admin/acts', { body: { kind: 'rename', playerId: me.id, name } });

describe('a guest in two tabs', () => {
  test.each([0, 1, 2, 3])(
    'signs up and in at once, and one account gets it all (%i)',
    async (round) => {
      const [guest, account] = await Promise.all([app.guest(), app.account()]);
      await copyRun(app.db, (await guest.clearLevel(1)).runId, 100);
      const { id } = guest.me;
      const start = () =>
        guest.newTab().api('POST /api/campaign/:level/runs', { params: { level: 1 }, body: {} });

      let busy = true;
      const codes = [];
      const note = ({ code }) => codes.push(code);
      const signingIn = guest.newTab().signIn(account.me.name);
      // In odd rounds the merge is surely under way.
      if (round % 2)
        await until(async () => !(await prisma.player.count({ where: { id, heirId: null } })));
      const both = Promise.all([signingIn, guest.newTab().signUp(`Both ${round}`).catch(note)]);
      void both.finally(() => (busy = false));
      while (busy) await start().catch(note);
      await both;

      expect(codes.filter((code) => code !== 'no-session')).toEqual([]);
      expect((await starsOf(id)) + (await starsOf(account.me.id))).toBe(1);
      const owners = await prisma.run.groupBy({
        by: 'playerId',
        where: { playerId: { in: [id, account.me.id] } },
      });
      expect(owners).toHaveLength(1);
      expect(await prisma.run.count({ where: { playerId: null } })).toBe(0);
    },
  );

  test('whose merge was cut short is merged by the sweep', async () => {
    const [guest, account] = await Promise.all([app.guest(), app.account()]);
    await guest.clearLevel(1);
    await prisma.player.update({ where: { id: guest.me.id }, data: { heirId: account.me.id } });
    await until(() => starsOf(account.me.id));
    await expect(guest.api('GET /api/me')).rejects.toMatchObject({ code: 'no-session' });
  });
});

test('a guest deletes themselves without a password, and an account cannot', async () => {
  const [guest, account] = await Promise.all([app.guest(), app.account()]);
  const { runId } = await guest.clearLevel(1);
  await guest.api('DELETE /api/me', { body: {} });
  expect(await prisma.player.count({ where: { id: guest.me.id } })).toBe(0);
  expect(await prisma.run.count({ where: { id: runId } })).toBe(0);
  await expect(account.api('DELETE /api/me', { body: {} })).rejects.toMatchObject({
    code: 'wrong-password',
  });
});

test("the moderators' log keeps no name of anybody who is deleted", async () => {
  const [by, player] = await Promise.all([moderator(), app.account('Old Name')]);
  await rename(by, player, 'New Name');
  for (const one of [player, by]) await one.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await prisma.act.findMany()).toMatchObject([
    { kind: 'rename', note: null, playerId: null, byId: null, byName: '' },
  ]);
});

describe('the export', () => {
  test('has open games, former names, devices, requests and acts, and a long history whole', async () => {
    const [by, player, asker] = await Promise.all([
      moderator(),
      app.account('Once Called'),
      app.account(),
    ]);
    await copyRun(app.db, (await player.clearLevel(1)).runId, 249);
    const match = await player.startLevel(2);
    playLinks(match, 1);
    await acknowledged(match);
    await rename(by, player, 'Now Called');
    await asker.api('PUT /api/friends/:name', { params: { name: 'Now Called' } });
    await asker.api('POST /api/reports', { body: { name: 'Now Called' } });

    const data = await player.api('GET /api/me/export');
    expect(data).toMatchObject({
      formerNames: ['Once Called'],
      devices: [{ seenAt: expect.any(String) }],
      requests: [asker.me.name],
      actsOn: [{ kind: 'rename' }],
      reportsOn: [{ at: expect.any(String) }],
      openRuns: [{ log: expect.stringContaining('link') }],
    });
    expect(new Set(data.runs.map(({ id }) => id)).size).toBe(250);
    expect(data.openRuns[0].match).not.toHaveProperty('board');
    expect(JSON.stringify(data)).not.toMatch(new RegExp(`Hash|${asker.me.id}|${by.me.id}`));
  });

  /** A player whose export is far more than a connection buffers. */
  async function veteran(node) {
    const player = await node.guest();
    await copyRun(app.db, (await player.clearLevel(1)).runId, 300);
    await prisma.run.updateMany({
      where: { playerId: player.me.id },
      data: { log: '1 link 2 3\n'.repeat(9000) },
    });
    return player;
  }

  test('goes out one at a time', async () => {
    const player = await veteran(app);
    const first = await player.fetch('/api/me/export');
    await expect(player.api('GET /api/me/export')).rejects.toMatchObject({
      limit: 'exportsPerPlayer',
    });
    expect((await first.json()).runs).toHaveLength(301);
  });

  // On a busy machine so short a limit could drop any download, so none has to finish here.
  test('that nobody reads is dropped, and makes way for the next', async () => {
    const player = await veteran(await app.addNode({ limits: { unreadMs: 1000 } }));
    const download = async () => {
      const response = await player.fetch('/api/me/export').catch(() => null);
      return response?.ok && response;
    };
    const unread = await until(download);
    const next = await until(download, 20_000, 200);
    await expect(unread.text()).rejects.toThrow();
    await next.body.cancel().catch(() => {});
  });
});

test('a player starts only so many games an hour', async () => {
  const node = await app.addNode({ limits: { startsPerHour: 2 } });
  const guest = await node.guest();
  await guest.startLevel(1);
  await guest.api('POST /api/sprint/runs');
  await expect(guest.startLevel(1)).rejects.toMatchObject({
    code: 'too-fast',
    limit: 'startsPerHour',
  });
  await expect(guest.api('POST /api/daily/runs')).rejects.toMatchObject({ limit: 'startsPerHour' });
  app.clock.advance(DAY);
  await guest.startLevel(1);
});

test('restarts keep no guest, and level runs without a link go after 30 days', async () => {
  const [restarter, account] = await Promise.all([app.guest(), app.account()]);
  const runsOf = ({ me }, open = false) => prisma.run.count({ where: { playerId: me.id, open } });
  for (const player of [restarter, account]) {
    await player.startLevel(1);
    await player.startLevel(1);
  }
  await account.clearLevel(1);
  await until(async () => (await runsOf(restarter)) === 1 && (await runsOf(account)) === 3);

  app.clock.advance(29 * DAY);
  await until(async () => (await prisma.player.count({ where: { id: restarter.me.id } })) === 0);
  expect(await runsOf(account)).toBe(3);
  app.clock.advance(2 * DAY);
  await until(async () => (await runsOf(account)) === 1);
  expect(await starsOf(account.me.id)).toBe(1);
});

test('a doubtful name is accepted and queued, until a moderator lets it stay', async () => {
  const [by, player] = await Promise.all([moderator(), app.account('Van Dyke')]);
  const doubts = async () =>
    (await by.api('GET /api/admin/cases', { query: {} })).cases.filter(({ doubted }) => doubted);
  expect(await doubts()).toMatchObject([
    { player: { id: player.me.id }, doubted: 'Van Dyke', reports: 0 },
  ]);
  await by.api('POST /api/admin/acts', { body: { kind: 'dismiss', playerId: player.me.id } });
  expect(await doubts()).toEqual([]);
});
