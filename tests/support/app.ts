import type { Limits } from '@raiders/protocol';
import { buildApp, MODES } from '@raiders/server/app';
import { openDatabase, type Database } from '@raiders/server/db/database';
import { NO_BUS } from '@raiders/server/live/bus';
import type { Mode } from '@raiders/server/mode';
import { readConfig } from '@raiders/server/ops/config';
import type { createLog } from '@raiders/server/ops/log';
import { HeadlessPlayer } from './player.ts';
import { createStorage, type Storage } from './storage.ts';

interface Options {
  readonly limits?: Partial<Limits>;
  readonly settings?: Record<string, string>;
  readonly log?: ReturnType<typeof createLog>;
  /** A PostgreSQL server to make the database on, or '' for the embedded one. */
  readonly serverUrl?: string;
  /** In place of an empty database. It is removed when the app closes. */
  readonly storage?: Storage;
  /** Where the clock starts. */
  readonly at?: string;
  readonly isAlone?: boolean;
  /** Besides the game's own. */
  readonly modes?: Record<string, Mode>;
}

/** Tests play at a machine's pace, and need not sit through countdowns. Moving their clock on is no absence. */
const QUICK: Partial<Limits> = { countdownMs: 0, pollMs: 100, minMsPerLink: 0, absenceMs: 1e12 };

/** Closes each node and player, oldest first. `integration/setup.ts` empties it after each test. */
export const opened: (() => unknown)[] = [];

/** The real app in this process, on an empty database, with a clock that tests can move on. */
export async function startApp(options: Options = {}) {
  const storage = options.storage ?? (await createStorage(options.serverUrl));
  const db = await openDatabase(readConfig(storage.settings));
  // Noon, so that the day changes only when a test says so.
  let offset = Date.parse(options.at ?? '2027-03-01T12:00:00Z') - performance.now();
  const clock = {
    now: () => Math.floor(performance.now() + offset),
    advance: (ms: number) => (offset += ms),
  };
  const closers: (() => unknown)[] = [];
  let accounts = 0;

  function track(close: () => unknown) {
    closers.push(close);
    opened.push(close);
  }

  /** Another node on the same database. It shares no bus, so all its news comes by polling. */
  async function addNode({ limits, settings, log, modes, isAlone }: Options = options) {
    const base = readConfig({ ...storage.settings, ...settings });
    const config = { ...base, limits: { ...base.limits, ...QUICK, ...limits } };
    const app = await buildApp({
      config,
      db,
      bus: NO_BUS,
      clock,
      log,
      isAlone,
      modes: { ...MODES, ...modes },
    });
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    track(() => app.close());

    function visitor() {
      const player = new HeadlessPlayer(url);
      track(() => player.close());
      return player;
    }
    return {
      url,
      config,
      limits: config.limits,
      visitor,
      guest: () => visitor().becomeGuest(),
      account: (name = `Raider ${++accounts}`) => visitor().signUp(name),
      close: () => app.close(),
    };
  }

  return {
    ...(await addNode()),
    db,
    clock,
    addNode,
    async close() {
      for (const close of closers.reverse()) await close();
      await db.close();
      storage.remove();
    },
  };
}

/** Takes every connection, so that queries hang until the returned function is called. */
export async function holdDatabase({ pool }: Database): Promise<() => void> {
  const clients = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
  return () => clients.forEach((client) => client.release());
}
