import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { emptyDatabase, scratchFolder, serve, succeed } from '../commands/support.ts';
import { startPostgres } from '../support/postgres.ts';
import { buildRelease } from './released.ts';
import { describeUpgrade } from './upgrade.ts';

const old = await buildRelease('1e4c93b');
const postgres = await startPostgres();
afterAll(() => Promise.all([old.remove(), postgres.remove()]));

describeUpgrade(old, postgres.url);

describe.each([
  ['a data folder', ''],
  ['a PostgreSQL database', postgres.url],
])('names that release 1 kept apart, in %s', (_, serverUrl) => {
  const TWINS = ['İrem', 'irem', 'İİ', 'İi', 'OʼHara', "O'Hara"];
  const passwordOf = (name) => `the password of ${name}`;

  async function expectEachItself(settings, accounts) {
    const server = await serve(settings);
    const signIn = (typed, name = typed) => server.visitor().signIn(typed, passwordOf(name));
    for (const me of accounts) {
      const player = await signIn(me.name);
      expect(player.me).toEqual(me);
      expect((await player.api('GET /api/players/:name', { params: me })).player).toEqual(me);
    }
    expect((await signIn('ipek', 'İpek')).me.name).toBe('İpek');
    await expect(signIn('İrem', 'irem')).rejects.toMatchObject({ code: 'wrong-password' });

    const irem = await signIn('irem');
    const { players } = await irem.api('GET /api/players', { query: { search: 'İre' } });
    expect(players.map(({ name }) => name)).toEqual(['irem', 'İrem']);
    await irem.api('DELETE /api/me', { body: { password: passwordOf('irem') } });
    await expect(server.visitor().signUp('İrem')).rejects.toMatchObject({ code: 'name-taken' });
    expect((await signIn('İrem')).me).toEqual(accounts[0]);
    await server.stop();
  }

  test('each sign in as themselves after an upgrade, and after a restore', async () => {
    const settings = await emptyDatabase(serverUrl);
    const server = await old.startProcess(settings);
    const accounts = [];
    try {
      for (const name of [...TWINS, 'İpek'])
        accounts.push((await new old.HeadlessPlayer(server.url).signUp(name, passwordOf(name))).me);
    } finally {
      await server.stop();
    }
    const file = join(scratchFolder(), 'release-1.gz');
    expect(await old.spawnCommand(settings, ['backup', file]).exited).toBe(0);
    await expectEachItself(settings, accounts);

    const restored = await emptyDatabase(serverUrl);
    await succeed(restored, 'restore', file);
    await expectEachItself(restored, accounts);
  });
});
