// Backups of real play, kept as they were written. Every later release has to open them unchanged.
import {
  ATTACKS,
  fold,
  parseBoard,
  parseLog,
  PROPS,
  scoreOf,
  SHIFT_RULES,
  startGame,
} from '@raiders/engine';
import { openDatabase } from '@raiders/server/db/database';
import { readMigrations } from '@raiders/server/db/migrate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clearBoards, expeditionOf } from '../support/expedition.ts';
import { createStorage } from '../support/storage.ts';
import { fixture, leaderboard, serve, succeed } from './support.ts';

/** Restores a backup for the tests around it, and adds those that every backup must pass. */
function restored(name) {
  const backup = { all: (pick) => new Set(backup.runs.flatMap(pick)) };
  let storage, applied;
  afterAll(() => storage.remove());
  beforeAll(async () => {
    storage = await createStorage('');
    backup.settings = storage.settings;
    await succeed(storage.settings, 'restore', fixture(name));
    const db = await openDatabase({ dataDir: storage.settings.DATA_DIR });
    applied = await db.prisma.$queryRaw`SELECT migration_name FROM _prisma_migrations ORDER BY 1`;
    const rows = await db.prisma.run.findMany({
      include: { match: true, ranked: true, player: true },
      orderBy: { serial: 'asc' },
    });
    await db.close();
    backup.runs = rows.map((run) => {
      const log = parseLog(run.log);
      const seat = { team: run.team ?? undefined, headStart: run.headStart ?? undefined };
      const opening = startGame(run.match.rules, parseBoard(run.match.board), seat);
      return { ...run, log, game: fold(opening, log) };
    });
  });

  test('it restores and migrates to the present schema', () => {
    expect(applied.map((row) => row.migration_name)).toEqual(
      readMigrations().map(({ name }) => name),
    );
  });

  test('every run replays to its stored result, and to the pinned figures', async () => {
    for (const { game, head, result } of backup.runs) {
      expect([game.head, game.links, scoreOf(game)]).toEqual([head, result.links, result.score]);
      expect(game.pairsLeft === 0).toBe(result.outcome === 'cleared');
    }
    const figures = backup.runs.map(
      ({ id, match, game }) =>
        `${id} ${match.setup.mode}: ${game.links} links, ${game.pairsLeft} pairs left, best combo ${game.bestCombo}, paused ${game.clock.pausedMs} ms, score ${scoreOf(game).total}\n`,
    );
    await expect(figures.join('')).toMatchFileSnapshot(`../fixtures/${name}.figures.txt`);
  });

  return backup;
}

describe('version 1', () => {
  const backup = restored('played');
  const { all } = backup;

  test('it holds every kind of play', () => {
    const commands = ['link', 'pause', 'resume', 'resign', ...PROPS];
    expect(all(({ log }) => log.map(({ command }) => command.kind))).toEqual(new Set(commands));
    expect(all(({ match }) => match.rules.shifts)).toEqual(new Set(SHIFT_RULES));
    expect(all(({ match }) => match.setup.mode)).toEqual(
      new Set(['campaign', 'daily', 'race', 'ghost']),
    );
    expect(all(({ kind }) => kind)).toEqual(new Set(['player', 'bot', 'ghost']));
    expect(all(({ match }) => match.board.includes('#'))).toContain(true);
    const entries = backup.runs.flatMap(({ log }) => log);
    expect(entries.some(({ command, shuffled }) => command.kind === 'link' && shuffled)).toBe(true);
    expect(entries.some(({ clamped }) => clamped)).toBe(true);
  });

  test('its players sign in, find what they had, and play on', async () => {
    const server = await serve(backup.settings);
    const ming = await server.visitor().signIn('小明');
    expect(await ming.api('GET /api/campaign')).toMatchObject({ treasure: true });
    const ada = await ming.api('GET /api/players/:name', { params: { name: 'Ada Lovelace' } });
    expect(ada).toMatchObject({ relation: 'friends', rating: { provisional: false } });
    const { total, entries } = await leaderboard(ming, 'campaign');
    expect([total, entries.map(({ rank }) => rank)]).toEqual([3, [1, 2, 3]]);

    const { awards } = await ming.api('POST /api/me/awards');
    expect(awards.filter(({ fresh }) => fresh).map(({ name }) => name)).toEqual(
      expect.arrayContaining(['open-sesame', 'first-win', 'thousand-links', 'star-tile']),
    );

    // The boards of times were filled from the runs that it holds.
    for (const board of ['level-1', 'level-2', 'level-31']) {
      const query = { by: 'time' };
      const times = await ming.api('GET /api/leaderboards/:board', { params: { board }, query });
      const clean = backup.runs
        .filter(
          ({ ranked, result }) =>
            ranked.some((one) => one.board === board) && result.score.flawless,
        )
        .filter(({ player }) => player.nameKey && !player.banned)
        .sort((a, b) => a.result.timeMs - b.result.timeMs);
      const fastest = clean.filter(
        (run) => run === clean.find(({ playerId }) => playerId === run.playerId),
      );
      expect(times.entries).toMatchObject(
        fastest.map(({ id, result }) => ({
          runId: id,
          timeMs: result.timeMs,
          score: result.score.total,
        })),
      );
      if (board === 'level-1') expect(times.total).toBeGreaterThan(1);
    }

    const { runId } = await ming.clearLevel(1);
    const { recent } = await ming.api('GET /api/players/:name', { params: { name: '小明' } });
    expect(recent[0].runId).toBe(runId);
  });
});

describe('version 2', () => {
  const backup = restored('version-2');
  const { all } = backup;

  test('it holds every kind of play that is new', () => {
    const modes = [...all(({ match }) => match.setup.mode)];
    expect(modes).toEqual(expect.arrayContaining(['sprint', 'expedition', 'party', 'race']));
    const commands = [...all(({ log }) => log.map(({ command }) => command.kind))];
    expect(commands).toEqual(expect.arrayContaining(['attack', 'hit', 'undo']));
    expect(all(({ log }) => log.flatMap(({ command }) => command.attack ?? []))).toEqual(
      new Set(ATTACKS),
    );
    expect(all(({ match }) => match.board.match(/[ivf]/g) ?? [])).toEqual(new Set('ivf'));
    expect(all(({ team }) => team ?? [])).toEqual(new Set([0, 1]));
    expect(all(({ headStart }) => headStart !== null)).toContain(true);
    expect(all(({ seed }) => seed !== null)).toContain(true);
    // Its offline game was played by a program.
    expect(all(({ unranked }) => unranked)).toContain('pace');
  });

  test('its players sign in, find what they had, and play on', async () => {
    const server = await serve(backup.settings);
    const ming = await server.visitor().signIn('小明');
    const namesOn = async (board) => {
      const request = { params: { board }, query: { period: 'all' } };
      const { entries } = await ming.api('GET /api/leaderboards/:board', request);
      return entries.map(({ player }) => player.name);
    };
    expect(await namesOn('sprint')).toEqual(['小明', 'Ada Lovelace']);
    const { awards } = await ming.api('POST /api/me/awards');
    expect(awards.find(({ name }) => name === 'celadon')).toMatchObject({
      earnedAt: expect.any(Number),
      fresh: false,
    });

    expect((await ming.api('GET /api/expedition')).best).toMatchObject({ depth: 12 });
    await clearBoards(ming, 1);
    expect(await expeditionOf(ming)).toMatchObject({ depth: 3, over: false });
  });
});
