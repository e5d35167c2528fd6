import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HeadlessPlayer } from '../../support/player.ts';
import { startPostgres } from '../../support/postgres.ts';
import { startProcess } from '../../support/process.ts';
import { createStorage } from '../../support/storage.ts';
import { until } from '../../support/until.ts';
import { FIXTURE, leaderboard, mistake, succeed } from '../support.ts';

const postgres = await startPostgres();
const { settings, remove } = await createStorage(postgres.url);
let server;
beforeAll(async () => {
  await succeed(settings, 'restore', FIXTURE);
  server = await startProcess(settings);
});
afterAll(async () => {
  await server?.stop('SIGKILL');
  await postgres.remove();
  remove();
});

function signIn(name) {
  const player = new HeadlessPlayer(server.url);
  onTestFinished(() => player.close());
  return player.signIn(name);
}

test('a ban closes sockets, bars signing in and unlists scores, until it is lifted', async () => {
  const [ming, omar] = [await signIn('小明'), await signIn('Omar')];
  const before = await leaderboard(omar, 'campaign');
  const socket = await ming.rawSocket();
  await succeed(settings, 'ban', '小明');
  await socket.closed;
  await expect(signIn('小明')).rejects.toMatchObject({ code: 'banned' });
  const { total, entries } = await leaderboard(omar, 'campaign');
  expect([total, entries[0].rank, entries[0].player.name]).toEqual([2, 1, 'Ada Lovelace']);

  await succeed(settings, 'unban', '小明');
  expect((await signIn('小明')).me).toEqual(ming.me);
  expect(await leaderboard(omar, 'campaign')).toEqual(before);
});

test('a struck run gives way to the next best, in the campaign total too', async () => {
  const ada = await signIn('Ada Lovelace');
  const mine = async (board) => (await leaderboard(ada, board)).me?.entry;
  const [best, total] = [await mine('level-1'), await mine('campaign')];
  await succeed(settings, 'strike', `${server.url}/replay/${best.runId}?from=chat`);
  const next = await mine('level-1');
  expect(next.score).toBeLessThan(best.score);
  expect((await mine('campaign')).score).toBe(total.score - best.score + next.score);

  await succeed(settings, 'strike', next.runId);
  expect(await mine('level-1')).toBeUndefined();
  expect((await mine('campaign')).score).toBe(total.score - best.score);
});

test('a renamed player signs in under the new name, which a friend sees at once', async () => {
  const friend = await (await signIn('小明')).rawSocket();
  friend.send({ type: 'follow', topic: 'friends' });
  await friend.next('friends');
  await succeed(settings, 'rename', ' ada LOVELACE', 'Countess');
  await until(() => JSON.stringify(friend.unread).includes('Countess'));
  expect((await signIn('countess')).me.name).toBe('Countess');
  expect((await signIn('Ada Lovelace')).me.name).toBe('Countess');
});

test.each([
  [['rename', '小明', 'ＯＭＡＲ'], /taken. Choose another/],
  [['rename', 'Omar', '<b>'], /letters and digits.*Choose another/],
  [['ban', 'No\nbody'], /No account is named "No\\nbody"/],
  [['strike', 'nothing'], /There is no finished run "nothing"/],
])('%j is explained', async (args, line) => {
  expect(await mistake(settings, ...args)).toMatch(line);
});
