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
import { startApp } from '../support/app.ts';
import { clearBoards, expeditionOf } from '../support/expedition.ts';
import { playTry, unreadOf } from '../support/friends.ts';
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

  test("every run's replay is served, and plays back to the same game", async () => {
    const ming = await (await serve(backup.settings)).visitor().signIn('小明');
    for (const { id, game } of backup.runs) {
      const { match, seat } = await ming.api('GET /api/replays/:id', { params: { id } });
      const { team, headStart, log } = match.seats[seat];
      expect(fold(startGame(match.rules, match.board, { team, headStart }), log)).toEqual(game);
    }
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

describe('version 3', () => {
  const backup = restored('version-3');
  const { all } = backup;
  const [ADA, MING] = [{ name: 'Ada Lovelace' }, { name: '小明' }];
  const CLUB = { code: 'W9VDKPJ8G6' };

  // Duels, codes and a club's week lapse, so this server's clock starts where the backup's stopped.
  let app, ada, ming;
  afterAll(() => app.close());
  beforeAll(async () => {
    const storage = await createStorage('');
    await succeed(storage.settings, 'restore', fixture('version-3'));
    app = await startApp({ storage, at: '2026-12-28T09:02:30Z' });
    [ada, ming] = await Promise.all([ADA, MING].map(({ name }) => app.visitor().signIn(name)));
  });

  test('it holds every kind of play that is new', () => {
    expect(all(({ match }) => match.setup.mode)).toEqual(
      new Set(['campaign', 'daily', 'duel', 'ranked', 'race']),
    );
    expect(all(({ match }) => match.rules.goal?.kind ?? [])).toContain('guardian');
    expect(all(({ log }) => log.map(({ command }) => command.kind))).toContain('relic');
  });

  test('its journey goes on from beyond the first guardian', async () => {
    const { levels, next } = await ming.api('GET /api/campaign');
    expect([levels[4], next]).toMatchObject([
      { stars: 3, bestScore: 23_575, editionTimes: { 2: 26_737 } },
      7,
    ]);
    expect(await ming.clearLevel(7)).toMatchObject({ reward: { firstClear: true } });
  });

  test('its news is still unread', async () => {
    expect(await unreadOf(ming)).toMatchObject([
      { kind: 'duel-result', from: ADA, detail: 'won' },
      { kind: 'club-title', club: CLUB, detail: '2026-12-21' },
      { kind: 'friend-accepted', from: ADA },
    ]);
  });

  test("its club has its table, its champion and last week's results", async () => {
    expect(await ming.api('GET /api/daily')).toMatchObject({ streak: 2, club: CLUB.code });
    expect(await ming.api('GET /api/clubs/:code', { params: CLUB })).toMatchObject({
      name: '驼队 Caravan',
      owner: ADA,
      table: [
        { player: MING, points: 924, todayMs: 37_874, titles: 1 },
        { player: ADA, points: 0 },
        { player: { name: 'Camel', guest: true }, points: 0 },
      ],
      champions: [{ week: '2026-12-21', player: MING, points: 916 }],
    });
    const results = await ada.fetch(`/api/clubs/${CLUB.code}/results.csv?language=en`);
    expect((await results.text()).match(/^2026-12-21.*/gm)).toEqual([
      '2026-12-21,小明,1,916,1,42,,,,,,916,',
      '2026-12-21,Ada Lovelace,2,847,1,77,,,,,,847,',
      '2026-12-21,Camel,3,819,1,91,,,,,,819,',
    ]);
  });

  test('a duel, its return and a live race are on record, and an open duel can be answered', async () => {
    expect(await ada.api('GET /api/rivalries/:name', { params: MING })).toMatchObject({
      headToHead: { wins: 2, losses: 1 },
      history: [
        { duelId: null, outcome: 'won', timesMs: [18_089, null] },
        { outcome: 'won', timesMs: [53_355, 120_593] },
        { outcome: 'lost', timesMs: [88_191, 44_949] },
      ],
    });
    const params = { id: 'a5945b276d0467c6' };
    expect(await unreadOf(ada, 'turn')).toMatchObject([{ href: `/duel/${params.id}` }]);
    const { id } = backup.runs.find(({ match }) => match.setup.duel === params.id);
    await expect(ada.api('GET /api/replays/:id', { params: { id } })).rejects.toMatchObject({
      code: 'duel-hidden',
    });

    await playTry(ada, await ada.api('POST /api/duels/:id/runs', { params }), 3);
    expect((await ming.api('GET /api/duels/:id', { params })).results).toMatchObject([
      { player: MING, place: 1, timeMs: 56_192, runId: id },
      { player: ADA, place: 2 },
    ]);
  });

  test('its ratings stand, and a recording is still there to be raced', async () => {
    const ratingOf = async (player) => (await player.api('GET /api/ranked')).rating.value;
    expect([await ratingOf(ada), await ratingOf(ming)]).toEqual([1544, 2012]);
    const { id } = backup.runs.findLast(({ match }) => match.setup.mode === 'ranked');
    const { rivals } = (await ming.api('GET /api/replays/:id', { params: { id } })).match;
    expect([rivals[0].player.name, rivals[0].times.at(-1)]).toEqual([ADA.name, 97_055]);

    const newcomer = await app.guest();
    const match = await newcomer.follow((await newcomer.api('POST /api/ranked/runs')).matchId);
    expect(match.state.view.rivals).toEqual(rivals);
  });

  test("a phone that was handed over is listed, its code is spent, and a guest's code works", async () => {
    const { devices } = await ada.api('GET /api/me/devices');
    expect(devices.filter(({ newUntil }) => newUntil)).toMatchObject([{ name: 'iPhone · Safari' }]);
    await expect(app.visitor().takeOver('Q22WDG4S7D')).rejects.toMatchObject({
      code: 'handover-unknown',
    });
    const guest = await app.visitor().takeOver('N3C93W2G7K');
    expect((await guest.api('GET /api/campaign')).next).toBe(2);
    expect((await guest.api('GET /api/clubs')).clubs).toMatchObject([CLUB]);
  });
});
