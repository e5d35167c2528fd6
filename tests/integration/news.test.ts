import { tell } from '@raiders/server/accounts/inbox';
import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { followNews, makeFriends, readAllNews, unreadOf } from '../support/friends.ts';
import { letTimePass } from '../support/paced.ts';
import { playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp();
afterAll(app.close);

const change = (player, endpoint, other) => player.api(endpoint, { params: other.me });
const twoAccounts = async () => [await app.account(), await app.account()];

async function clearLevelIn(player, ms) {
  const match = await player.startLevel(1);
  await letTimePass(app.clock, ms, match);
  playLinks(match);
  await resultOf(match);
}

test('it arrives on every node, and is read once for all devices', async () => {
  const [me, asker] = await twoAccounts();
  const laptop = await followNews(me.newTab((await app.addNode()).url));
  await change(asker, 'PUT /api/friends/:name', me);
  const request = await until(() => laptop('friend-request')[0]);
  expect(request).toMatchObject({ from: asker.me, href: '/friends' });

  await asker.api('POST /api/news/read', { body: { ids: [request.id] } });
  expect(await unreadOf(me)).toHaveLength(1);
  await readAllNews(me);
  await until(() => laptop('friend-request').length === 0);
  await change(asker, 'PUT /api/friends/:name', me);
  expect((await me.api('GET /api/news')).news).toMatchObject([{ unread: false }]);
});

test.each([
  ['withdrawn', (me, asker) => change(asker, 'DELETE /api/friends/:name', me), []],
  ['declined', (me, asker) => change(me, 'DELETE /api/friends/:name', asker), []],
  ['blocked', (me, asker) => change(me, 'PUT /api/blocks/:name', asker), []],
  [
    'accepted',
    (me, asker) => change(me, 'PUT /api/friends/:name', asker),
    [{ kind: 'friend-accepted' }],
  ],
])('a request that is %s is news no longer', async (_, answer, askersNews) => {
  const [me, asker] = await twoAccounts();
  await change(asker, 'PUT /api/friends/:name', me);
  await answer(me, asker);
  expect([await unreadOf(me), await unreadOf(asker)]).toMatchObject([[], askersNews]);
});

test('a friend who passes my best is news once, and a stranger is none', async () => {
  const [[me, friend], stranger] = [await twoAccounts(), await app.account()];
  await makeFriends(me, friend);
  await clearLevelIn(me, 20_000);
  await clearLevelIn(stranger, 2000);
  await clearLevelIn(friend, 30_000);
  expect(await unreadOf(me, 'passed')).toEqual([]);

  await clearLevelIn(friend, 10_000);
  expect(await unreadOf(me, 'passed')).toMatchObject([{ from: friend.me, detail: 'level-1' }]);
  await readAllNews(me);
  await clearLevelIn(friend, 2000);
  expect(await unreadOf(me)).toEqual([]);
});

test("it is bounded, and a moderator's act is neither pushed out nor buried", async () => {
  const { me, api } = await app.guest();
  const notice = (kind, subject) => ({ playerId: me.id, kind, subject, at: new Date() });
  await app.db.sqlTransaction(async (tx) => {
    await tell(tx, [notice('strike', 'run')]);
    for (let week = 0; week < 60; week++) await tell(tx, [notice('trophy', String(week))]);
  });
  const { news } = await api('GET /api/news');
  expect(news).toHaveLength(app.limits.newsKept);
  expect(news[0].kind).toBe('strike');
});
