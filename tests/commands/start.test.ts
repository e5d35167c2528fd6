import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { lanAddresses } from '@raiders/server/http/lan';
import { expect, onTestFinished, test } from 'vitest';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { spawnCommand } from '../support/process.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';
import { emptyDatabase, FIXTURE, mistake, scratchFolder, serve } from './support.ts';

test('a taken port ends with one line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const PORT = String(other.address().port);
  expect(await mistake({ ...(await emptyDatabase()), PORT })).toMatch(`Port ${PORT} is taken`);
});

test('a running server prints its LAN addresses and keeps its folder to itself', async () => {
  const settings = await emptyDatabase();
  const server = await serve(settings, ['--lan']);
  expect(server.output().match(/http:\S+/g)).toEqual(
    ['localhost', ...lanAddresses()].map((host) => `http://${host}:${server.port}`),
  );

  for (const args of [[], ['restore', FIXTURE], ['move', 'postgres://127.0.0.1:1/raiders']]) {
    expect(await mistake(settings, ...args)).toMatch(/Another Treasure Raiders is using .*Stop it/);
  }
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test('a closed terminal stops it as cleanly as Ctrl-C', async () => {
  const TMPDIR = scratchFolder();
  const server = await serve({ ...(await emptyDatabase()), TMPDIR, LOG_LEVEL: 'info' });
  const socket = await (await server.visitor().becomeGuest()).rawSocket();
  server.child.stdout.destroy();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await server.stop('SIGHUP')).toBe(0);
  expect(await socket.closed).toBe(1012);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('killed during its first start and again mid-race, it keeps every acknowledged link', async () => {
  const settings = { DATA_DIR: scratchFolder() };
  const first = spawnCommand({ ...settings, PORT: '0' });
  onTestFinished(() => void first.child.kill('SIGKILL'));
  await until(() => existsSync(join(settings.DATA_DIR, 'postgres.new', 'PG_VERSION')), 120_000);
  await first.stop('SIGKILL');
  expect(first.output()).toBe('');

  const second = await serve(settings);
  const players = [await second.visitor().becomeGuest(), await second.visitor().becomeGuest()];
  const { matchId, matches } = await startRace(players, { size: 'large' });
  for (const match of matches) playLinks(match, 20);
  await Promise.all(matches.map(acknowledged));
  await second.stop('SIGKILL');
  // Closed, or else they would send their links again.
  for (const player of players) player.close();

  const third = await serve(settings);
  const tabs = players.map((player) => player.newTab(third.url));
  const resumed = await Promise.all(tabs.map((tab) => tab.follow(matchId)));
  expect(resumed.map(({ run }) => [run.game.links, run.game.board])).toEqual(
    matches.map(({ run }) => [20, run.game.board]),
  );
  playLinks(resumed[0]);
  expect(await resultOf(resumed[0])).toMatchObject({ outcome: 'cleared', place: 1 });
});
