// Runs `npm install` in the checkout, as people do by habit, which must succeed and change nothing.
// Then packs the game, installs the tarball outside the checkout, and plays a battle on that copy.
// Given a package instead, such as a git URL, it checks that.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { battleOf, earnAttack } from '../tests/support/battle.ts';
import { HeadlessPlayer, playLinks, resultOf } from '../tests/support/player.ts';
import { freePort } from '../tests/support/programs.ts';
import { startRace } from '../tests/support/race.ts';
import { until } from '../tests/support/until.ts';

const folder = mkdtempSync(join(tmpdir(), 'raiders-package-'));
const npm = (args: string[], cwd?: string) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });

function installByHabit(): void {
  const layout = () => [
    realpathSync('node_modules/prisma'),
    readFileSync('package-lock.json', 'utf8'),
  ];
  const before = layout();
  npm(['install', '--no-audit', '--no-fund']);
  assert.deepEqual(layout(), before);
}

function pack(): string {
  npm(['pack', '--pack-destination', folder]);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

async function checkPages(url: string): Promise<void> {
  const page = await (await fetch(`${url}/race`)).text();
  const [script] = /\/_app\/immutable\/[^"]+\.js/.exec(page) ?? [];
  assert.ok(script, 'The page names no script');
  assert.equal((await fetch(url + script)).status, 200);
}

async function battle(url: string): Promise<void> {
  const players = [
    await new HeadlessPlayer(url).signUp('Winner'),
    await new HeadlessPlayer(url).becomeGuest(),
  ];
  try {
    const { matches } = await startRace(players, { mode: 'battle', size: 'large' });
    const [attacker, target] = matches;
    assert.ok(attacker && target);
    battleOf(attacker).fire(earnAttack(attacker));
    await until(() => (battleOf(target).land(), target.run?.confirmed.battle?.taken.length));
    playLinks(attacker);
    const results = await Promise.all(matches.map(resultOf));
    assert.deepEqual(
      results.map(({ place }) => place),
      [1, 2],
    );
  } finally {
    for (const player of players) player.close();
  }
}

async function serveAndPlay(): Promise<void> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(join(folder, 'node_modules', '.bin', 'treasure-raiders'), {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: String(port) },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    await until(() => {
      assert.equal(server.exitCode, null, 'The installed server did not start');
      return fetch(`${url}/healthz`).catch(() => null);
    }, 120_000);
    await checkPages(url);
    await battle(url);
  } finally {
    server.kill();
    await exited;
  }
}

try {
  installByHabit();
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), '{}');
  // `npm run` hands the checkout's .npmrc down.
  npm(['install', '--no-audit', '--no-fund', '--no-package-lock-only', source], folder);
  await serveAndPlay();
  console.log('The installed package served its pages and a battle.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
