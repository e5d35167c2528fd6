// A backup of real play, kept as it was written. Every later release has to open it unchanged.
import {
  fold,
  parseBoard,
  parseLog,
  PROPS,
  scoreOf,
  SHIFT_RULES,
  startGame,
} from '@raiders/engine';
import { readMigrations } from '@raiders/server/db/migrate';
import { openDatabase } from '@raiders/server/db/database';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createStorage } from '../support/storage.ts';
import { FIXTURE, leaderboard, serve, succeed } from './support.ts';

const storage = await createStorage('');
afterAll(storage.remove);

let runs, applied;
beforeAll(async () => {
  await succeed(storage.settings, 'restore', FIXTURE);
  const db = await openDatabase({ dataDir: storage.settings.DATA_DIR });
  applied = await db.prisma.$queryRaw`SELECT migration_name FROM _prisma_migrations ORDER BY 1`;
  const rows = await db.prisma.run.findMany({
    include: { match: true, ranked: true, player: true },
    orderBy: { serial: 'asc' },
  });
  await db.close();
  runs = rows.map((run) => {
    const log = parseLog(run.log);
    return {
      ...run,
      log,
      game: fold(startGame(run.match.rules, parseBoard(run.match.board)), log),
    };
  });
});

test('it restores and migrates to the present schema', () => {
  expect(applied.map((row) => row.migration_name)).toEqual(
    readMigrations().map(({ name }) => name),
  );
});

test('it holds every kind of play', () => {
  const all = (pick) => new Set(runs.flatMap(pick));
  const commands = ['link', 'pause', 'resume', 'resign', ...PROPS];
  expect(all(({ log }) => log.map(({ command }) => command.kind))).toEqual(new Set(commands));
  expect(all(({ match }) => match.rules.shifts)).toEqual(new Set(SHIFT_RULES));
  expect(all(({ match }) => match.setup.mode)).toEqual(
    new Set(['campaign', 'daily', 'race', 'ghost']),
  );
  expect(all(({ kind }) => kind)).toEqual(new Set(['player', 'bot', 'ghost']));
  expect(all(({ match }) => match.board.includes('#'))).toContain(true);
  const entries = runs.flatMap(({ log }) => log);
  expect(entries.some(({ command, shuffled }) => command.kind === 'link' && shuffled)).toBe(true);
  expect(entries.some(({ clamped }) => clamped)).toBe(true);
});

test('every run replays to its stored result, and to the pinned figures', async () => {
  for (const { game, head, result } of runs) {
    expect([game.head, game.links, scoreOf(game)]).toEqual([head, result.links, result.score]);
    expect(game.pairsLeft === 0).toBe(result.outcome === 'cleared');
  }
  const figures = runs.map(
    ({ id, match, game }) =>
      `${id} ${match.setup.mode}: ${game.links} links, ${game.pairsLeft} pairs left, best combo ${game.bestCombo}, paused ${game.clock.pausedMs} ms, score ${scoreOf(game).total}\n`,
  );
  await expect(figures.join('')).toMatchFileSnapshot('../fixtures/played.figures.txt');
});

test('its players sign in, find what they had, and play on', async () => {
  const server = await serve(storage.settings);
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
    const clean = runs
      .filter(
        ({ ranked, result }) => ranked.some((one) => one.board === board) && result.score.flawless,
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
