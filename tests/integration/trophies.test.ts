import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playTry } from '../support/friends.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 1e6, sweepMs: 200 } });
afterAll(app.close);

test('a struck sprint takes its average, its trophy and its achievements off the profile', async () => {
  const [player, moderator] = [await app.account(), await app.account()];
  await app.db.prisma.player.update({ where: { id: moderator.me.id }, data: { moderator: true } });
  const profile = () => moderator.api('GET /api/players/:name', { params: player.me });
  const runs = [];
  while (runs.length < 5)
    runs.push(await playTry(player, await player.api('POST /api/sprint/runs')));
  app.clock.advance((await player.api('GET /api/sprint')).weekEndsInMs + 3_600_000);
  await until(async () => (await profile()).trophies.length);
  expect((await profile()).bestSprintMs).not.toBeNull();
  await player.clearLevel(1);
  await player.api('POST /api/me/awards');
  // As if it had been earned by games that are now too old to be counted.
  await app.db.prisma.award.create({
    data: { playerId: player.me.id, name: 'champion', at: new Date() },
  });
  const earned = (await profile()).awards;

  await moderator.api('POST /api/admin/acts', { body: { kind: 'strike', runId: runs[2].runId } });
  await player.api('POST /api/me/awards');
  const { awards, trophies, bestSprintMs } = await profile();
  expect([trophies, bestSprintMs]).toEqual([[], null]);
  expect(earned.filter((name) => !awards.includes(name)).sort()).toEqual([
    'on-the-podium',
    'warmed-up',
  ]);
  expect(awards).toEqual(expect.arrayContaining(['first-steps', 'champion']));
});
