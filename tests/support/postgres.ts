import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgres, freePort } from './programs.ts';
import { until } from './until.ts';

export interface Postgres {
  readonly url: string;
  /** Of the postmaster. */
  readonly pid: number | undefined;
  start(): Promise<void>;
  /** SIGINT is PostgreSQL's fast shutdown, and SIGQUIT a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  remove(): Promise<void>;
}

/** A throw-away PostgreSQL server on a free loopback port. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'raiders-postgres-'));
  const user = process.getuid?.() === 0 ? handToNobody(folder) : {};
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  execFileSync(
    join(programs, 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );

  let child: ChildProcess | undefined;
  const postgres: Postgres = {
    url,
    get pid() {
      return child?.pid;
    },
    async start() {
      child = spawn(
        join(programs, 'postgres'),
        ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''],
        options,
      );
      await until(() => query(url, 'SELECT 1').catch(() => null));
    },
    async stop(signal = 'SIGINT') {
      if (child?.kill(signal)) await once(child, 'exit');
    },
    async remove() {
      await postgres.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

/** Makes an empty database on a server, and returns its URL. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `CREATE DATABASE ${name}`);
  return new URL(`/${name}`, serverUrl).href;
}

export async function query<Row extends object>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function handToNobody(folder: string) {
  const [uid, gid] = [65534, 65534];
  chownSync(folder, uid, gid);
  return { uid, gid };
}
