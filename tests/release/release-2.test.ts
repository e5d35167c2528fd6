// Release 2 itself makes a data folder, and today's build takes it over.
import { listBackups } from '@raiders/server/db/data-folder';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { contentsOf, emptyDatabase, serve, succeed } from '../commands/support.ts';
import { buildRelease } from './released.ts';

const old = await buildRelease('7845766');
afterAll(old.remove);

/** Each row was so many names, and is now one. */
const TWINS = [
  ['Σοφία', 'ΣΟΦΙΑ'],
  ['علی', 'علي', 'عَلي'],
  ['Пётр', 'Петр'],
  ['Ștefan', 'Ştefan'],
  ['D´Angelo', "D'Angelo"],
  ['أحمد١', 'احمد1'],
];
const NAMES = [...TWINS.flat(), 'Νίκος', 'کریم'];

test('it is backed up first, and every cookie, name and password still works', async () => {
  const settings = await emptyDatabase();
  const before = await old.startProcess(settings);
  onTestFinished(async () => void (await before.stop('SIGKILL')));
  const visitor = () => new old.HeadlessPlayer(before.url);
  const ids = [];
  for (const name of NAMES) ids.push((await visitor().signUp(name, 'password')).me.id);
  const guest = await visitor().becomeGuest();
  await guest.clearLevel(1);
  guest.close();
  await before.stop('SIGKILL');

  const server = await serve({ ...settings, PORT: before.port });
  const signIn = async (name) => (await server.visitor().signIn(name, 'password')).me.id;
  for (const [index, name] of NAMES.entries()) expect(await signIn(name), name).toBe(ids[index]);
  expect([await signIn('ΝΙΚΟΣ'), await signIn('كريم')]).toEqual(ids.slice(-2));
  expect((await guest.api('GET /api/campaign')).levels[0].stars).toBeGreaterThan(0);

  const [{ path, occasion }] = listBackups(settings.DATA_DIR);
  expect(occasion).toMatch(/^before-0012/);
  expect(contentsOf(path).migrations).toHaveLength(11);
  expect(await succeed(await emptyDatabase(), 'restore', path)).toMatch(/^Restored/);
});
