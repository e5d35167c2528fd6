import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { acknowledged, playLinks } from '../support/player.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { sweepMs: 200 } });
afterAll(app.close);
const { clock, limits } = app;
const { prisma } = app.db;

const exists = async ({ me }) => (await prisma.player.count({ where: { id: me.id } })) === 1;

test('a guest who never played is swept, and one with progress never is', async () => {
  const [idle, looked, began, cleared, returning] = await Promise.all(
    Array.from({ length: 5 }, app.guest),
  );
  const account = await app.account();
  const { id: glimpsed } = (await looked.startLevel(1)).state.view;
  const { matchId: shared } = await startRace([idle, account]);
  const match = await began.startLevel(1);
  playLinks(match, 1);
  await acknowledged(match);
  await cleared.clearLevel(1);

  clock.advance(limits.idleGuestMs - 60_000);
  await returning.api('GET /api/me');
  expect(await exists(idle)).toBe(true);
  clock.advance(120_000);
  await until(async () => !(await exists(idle)) && !(await exists(looked)));
  expect(await exists(returning)).toBe(true);
  const left = await prisma.match.findMany({ where: { id: { in: [glimpsed, shared] } } });
  expect(left.map(({ id }) => id)).toEqual([shared]);

  clock.advance(10 * limits.sessionMs);
  await until(async () => !(await exists(returning)));
  expect(await Promise.all([began, cleared, account].map(exists))).toEqual([true, true, true]);
  expect(await prisma.progress.count({ where: { playerId: cleared.me.id, stars: 3 } })).toBe(1);
});

test('expired sign-ins, devices and counts of attempts are swept, and those in use stay', async () => {
  const [gone, regular] = [await app.account(), await app.account()];
  const { closed } = await gone.rawSocket();
  expect(await prisma.throttle.count()).toBeGreaterThan(0);
  clock.advance(limits.sessionMs - 60_000);
  await regular.api('GET /api/me');
  clock.advance(120_000);

  const where = { playerId: gone.me.id };
  await until(async () => (await prisma.session.count({ where })) === 0);
  await until(async () => (await prisma.knownBrowser.count({ where })) === 0);
  await until(async () => (await prisma.throttle.count()) === 0);
  expect(await closed).toBe(4001);
  expect(await regular.api('GET /api/me')).toEqual(regular.me);
});

test('an idle room closes, and is deleted later', async () => {
  const host = await app.account();
  const { code } = await host.api('POST /api/rooms', { body: {} });
  const room = await host.watchRoom(code);
  await until(() => room.view.members[0].tabs === 1);
  clock.advance(limits.idleRoomMs + 1000);
  await until(() => room.view.phase === 'closed');
  clock.advance(limits.closedRoomMs + 1000);
  await until(() => room.refusals.includes('room-unknown'));
  expect(await prisma.room.count({ where: { code } })).toBe(0);
});

test('a run without a clock ends once it has been left for long enough', async () => {
  const player = await app.account();
  (await player.startLevel(1, true)).close();
  const open = async () => (await player.api('GET /api/campaign')).open;
  clock.advance(limits.idleRunMs - 60_000);
  await until(() => prisma.match.findFirst({ where: { dueAt: { gt: new Date(clock.now()) } } }));
  expect(await open()).not.toBeNull();
  clock.advance(120_000);
  await until(async () => (await open()) === null);
});

test('a place in the queue lapses unless it is renewed', async () => {
  const [left, late] = [await app.guest(), await app.guest()];
  await left.api('PUT /api/queue');
  clock.advance(limits.ticketMs + 1);
  expect(await late.api('PUT /api/queue')).toEqual({ code: null, others: 0 });
});
