import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { HeadlessPlayer } from '../support/player.ts';
import { spawnCommand, startProcess } from '../support/process.ts';
import { createStorage, ROOT } from '../support/storage.ts';

export const fixture = (name) => join(ROOT, 'tests', 'fixtures', `${name}.backup.gz`);
export const FIXTURE = fixture('played');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'raiders-scratch-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of an empty database: on this server, or else embedded. */
export async function emptyDatabase(serverUrl = '') {
  const storage = await createStorage(serverUrl);
  onTestFinished(storage.remove);
  return storage.settings;
}

export async function succeed(settings, ...args) {
  const command = spawnCommand(settings, args);
  expect(await command.exited, command.output()).toBe(0);
  return command.output();
}

/** Gives the one line that a mistake has to end with. */
export async function mistake(settings, ...args) {
  const command = spawnCommand({ PORT: '0', ...settings }, args);
  onTestFinished(() => void command.child.kill('SIGKILL'));
  expect(await command.exited, command.output()).toBe(1);
  expect(command.output()).toMatch(/^.+\n$/);
  return command.output();
}

export async function serve(settings, args = []) {
  const server = await startProcess(settings, undefined, args);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  function visitor() {
    const player = new HeadlessPlayer(server.url);
    onTestFinished(() => player.close());
    return player;
  }
  return { ...server, visitor };
}

export function linesOf(file) {
  const lines = String(gunzipSync(readFileSync(file))).trimEnd();
  return lines.split('\n').map((line) => JSON.parse(line));
}

/** What a backup holds, in an order that does not depend on the database. */
export function contentsOf(file) {
  const [{ migrations }, ...parts] = linesOf(file);
  const rows = parts.flatMap(({ table, rows = [] }) =>
    rows.map((row) => `${table} ${JSON.stringify(row)}`),
  );
  return { migrations, rows: rows.sort(), sequences: parts.at(-1).sequences };
}

export const leaderboard = (player, board) =>
  player.api('GET /api/leaderboards/:board', { params: { board }, query: {} });

export function writeBackup(lines) {
  const file = join(scratchFolder(), 'edited.gz');
  writeFileSync(file, gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join('')));
  return file;
}
