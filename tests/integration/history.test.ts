// What the database keeps of old games, so that no read has to go through them all.
import { DISCREDITED, UNRANKED } from '@raiders/protocol';
import { sweepGuests } from '@raiders/server/accounts/sweep';
import { afterAll, afterEach, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playTry } from '../support/friends.ts';
import { findStaleRows } from '../support/kept.ts';
import { PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { startRace } from '../support/race.ts';

const app = await startApp();
const { prisma } = app.db;
afterAll(app.close);
afterEach(async () => expect(await findStaleRows(app.db)).toEqual([]));

const recordOf = async (player, rival) =>
  (await player.api('GET /api/rivalries/:name', { params: rival.me })).headToHead;

async function race(winner, loser) {
  const { matches } = await startRace([winner, loser]);
  playLinks(matches[1], 2);
  matches[1].play({ kind: 'resign' });
  playLinks(matches[0]);
  const [won] = await Promise.all(matches.map((match) => resultOf(match).finally(match.close)));
  return won.runId;
}

test('a run is kept for awards and charts unless it is discredited', async () => {
  const { runId } = await (await app.guest()).clearLevel(1);
  for (const unranked of UNRANKED) {
    await prisma.run.update({ where: { id: runId }, data: { unranked } });
    expect(await prisma.played.count({ where: { runId } }), unranked).toBe(
      Number(!DISCREDITED.includes(unranked)),
    );
  }
});

test('a record follows strikes, merges and deletions', async () => {
  const [ann, bo, guest] = [await app.account(), await app.account(), await app.guest()];
  const struck = await race(ann, bo);
  await race(guest, bo);
  const duel = await bo.api('POST /api/duels', { body: {} });
  await playTry(bo, duel);
  await playTry(guest, await guest.api('POST /api/duels/:id/runs', { params: duel }), 3);
  expect(await recordOf(bo, ann)).toEqual({ wins: 0, losses: 1 });

  await guest.signIn(ann.me.name);
  expect(await recordOf(bo, ann)).toEqual({ wins: 1, losses: 2 });
  await prisma.run.update({ where: { id: struck }, data: { unranked: 'struck' } });
  expect(await recordOf(ann, bo)).toEqual({ wins: 1, losses: 1 });

  await ann.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await prisma.meeting.count({ where: { playerId: bo.me.id } })).toBe(0);
  expect(await prisma.played.count({ where: { playerId: ann.me.id } })).toBe(0);
});

test('a newcomer at the top of a duel leaves the others their record', async () => {
  const [slow, slower, best] = [await app.account(), await app.account(), await app.account()];
  const duel = await slow.api('POST /api/duels', { body: {} });
  await playTry(slow, duel, 5);
  await playTry(slower, await slower.api('POST /api/duels/:id/runs', { params: duel }), 2);
  await playTry(best, await best.api('POST /api/duels/:id/runs', { params: duel }));
  expect(await recordOf(slow, slower)).toEqual({ wins: 1, losses: 0 });
  expect(await recordOf(slow, best)).toEqual({ wins: 0, losses: 1 });
});

test('the sweep looks at a player again only when they may have become idle', async () => {
  const { db, clock, limits } = app;
  const [idle, keen, account] = [await app.guest(), await app.guest(), await app.account()];
  await keen.clearLevel(1);
  const due = async () => {
    const where = { idleSince: { lt: new Date(clock.now() - limits.idleGuestMs) } };
    const ids = (await prisma.player.findMany({ where })).map(({ id }) => id);
    return [idle, keen, account].map(({ me }) => ids.includes(me.id));
  };
  await sweepGuests({ db, clock, limits, jobs: { stopping: new AbortController().signal } });
  expect(await due()).toEqual([false, false, false]);
  clock.advance(limits.idleGuestMs + 1000);
  expect(await due()).toEqual([true, false, false]);
});
