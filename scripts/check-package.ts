// Runs `npm install` in the checkout, as people do by habit, which must succeed and change nothing.
// Then packs the game, installs the tarball outside the checkout, and plays a battle and a duel
// on that copy. Given a package instead, such as a git URL, it checks that.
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
import { playTry } from '../tests/support/friends.ts';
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

async function battle(players: HeadlessPlayer[]): Promise<void> {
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
}

/** The sender gives up, and the taker clears the board. */
async function duel(sender: HeadlessPlayer, taker: HeadlessPlayer): Promise<void> {
  const params = await sender.api('POST /api/duels', { body: {} });
  const taken = await taker.api('POST /api/duels/:id/runs', { params });
  await Promise.all([playTry(sender, params, 3), playTry(taker, taken)]);
  const { results } = await sender.api('GET /api/duels/:id', { params });
  assert.deepEqual(
    results.map(({ player, place, outcome }) => [player?.id, place, outcome]),
    [
      [taker.me.id, 1, 'cleared'],
      [sender.me.id, 2, 'resigned'],
    ],
  );
}

async function play(url: string): Promise<void> {
  const [account, guest] = [new HeadlessPlayer(url), new HeadlessPlayer(url)];
  try {
    await battle([await account.signUp('Winner'), await guest.becomeGuest()]);
    await duel(account, guest);
  } finally {
    account.close();
    guest.close();
  }
}

async function serveAndPlay(): Promise<void> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(join(folder, 'node_modules', '.bin', 'treasure-raiders'), {
    cwd: folder,
    // At a program's pace, a try would have no place in its duel.
    env: { PATH: process.env.PATH, PORT: String(port), MIN_MS_PER_LINK: '0' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    await until(() => {
      assert.equal(server.exitCode, null, 'The installed server did not start');
      return fetch(`${url}/healthz`).catch(() => null);
    }, 120_000);
    await checkPages(url);
    await play(url);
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
  console.log('The installed package served its pages, a battle and a duel.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
