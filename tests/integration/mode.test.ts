// A way to play that the game has never heard of, made of one object and nothing else.
import { parseBoard, rulesFor } from '@raiders/engine';
import { lockPlayers } from '@raiders/server/accounts/players';
import { recordScore } from '@raiders/server/leaderboards/bests';
import type { Mode } from '@raiders/server/mode';
import { createLog } from '@raiders/server/ops/log';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { startApp } from '../support/app.ts';
import { PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const SnackSetup = z.object({ mode: z.literal('snack'), flavour: z.string() });
const leaderboards = { find: (name) => (name === 'snack' ? name : undefined) };

const snack: Mode<z.infer<typeof SnackSetup>> = {
  setup: SnackSetup,
  yieldsTo: 'its own kind',
  leaderboards,

  serve({ context: { db, clock }, route, matches }) {
    const start = (playerId) =>
      db.transaction((tx) =>
        matches.start(tx, {
          setup: { mode: 'snack', flavour: 'date' },
          rules: rulesFor({ shifts: ['still'], timeLimitMs: 20_000 }),
          board: parseBoard('1 1 2\n3 3 2'),
          startsAt: clock.now(),
          seats: [{ kind: 'player', playerId }],
        }),
      );
    route('POST /api/snacks', async ({ me }) => ({ matchId: await start(me.id) }), {
      summary: 'Start a snack',
      access: 'player',
      response: z.object({ matchId: z.string() }),
    });
  },

  async settle({ clock }, tx, { runs: [{ id: runId, playerId }] }, [{ outcome, links }]) {
    if (outcome !== 'cleared') return [];
    await lockPlayers(tx, [playerId]);
    const achievedAt = new Date(clock.now());
    await recordScore(tx, leaderboards, {
      runId,
      playerId,
      board: 'snack',
      score: links,
      achievedAt,
    });
    return [{ stars: 1 }];
  },

  outlivesPlayer: false,
  export: async () => ({ flavours: ['date'] }),
};

const app = await startApp({ modes: { snack } });
afterAll(app.close);

async function startSnack(player) {
  const response = await player.fetch('/api/snacks', { method: 'POST' });
  return player.follow((await response.json()).matchId);
}

const leaders = async (player) =>
  (await player.api('GET /api/leaderboards/:board', { params: { board: 'snack' }, query: {} }))
    .entries;

test('it is played, ranked, replayed, merged, exported and deleted', async () => {
  await app.account('Nibbler');
  const player = await app.guest();
  const match = await startSnack(player);
  expect(match.state.view.board).toMatchObject({ rows: 2, cols: 3 });
  playLinks(match);
  const { runId, reward } = await resultOf(match);
  expect(reward).toEqual({ stars: 1 });

  await player.signIn('Nibbler');
  expect(await leaders(player)).toMatchObject([{ player: { name: 'Nibbler' }, score: 3, runId }]);
  const replay = () => player.api('GET /api/replays/:id', { params: { id: runId } });
  expect((await replay()).match.setup).toEqual({ mode: 'snack', flavour: 'date' });
  expect(await player.api('GET /api/me/export')).toMatchObject({
    flavours: ['date'],
    runs: [{ id: runId }],
  });

  await player.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await leaders(player)).toEqual([]);
  await expect(replay()).rejects.toMatchObject({ code: 'not-found' });
});

test('it yields to what it says, and to nothing else', async () => {
  const player = await app.guest();
  const first = await startSnack(player);
  const level = await player.startLevel(1);
  const second = await startSnack(player);
  await until(() => first.state.view.settled);
  expect((await resultOf(first)).outcome).toBe('resigned');
  for (const match of [level, second]) {
    playLinks(match);
    expect((await resultOf(match)).outcome).toBe('cleared');
  }
});

test('its route is guarded like any other', async () => {
  expect((await app.visitor().fetch('/api/snacks', { method: 'POST' })).status).toBe(401);
});

test('a start resigns the older games, even if one of them is gone by its turn', async () => {
  const lines = [];
  const ids = [];
  let matches;
  const vanishing = {
    setup: z.object({ mode: z.literal('vanishing') }),
    yieldsTo: 'its own kind',
    serve: (services) => ({ matches } = services),
    // They are resigned newest first, so this deletes the second just before its turn.
    settle: (_, tx) => tx.match.deleteMany({ where: { id: ids[1] } }).then(() => []),
  };
  const log = createLog('warn', { write: (line) => lines.push(line) });
  const own = await startApp({ modes: { vanishing }, log });
  onTestFinished(own.close);
  const { me } = await own.guest();
  const match = {
    setup: { mode: 'vanishing' },
    rules: rulesFor({ shifts: ['still'], timeLimitMs: 600_000 }),
    board: parseBoard('1 1'),
    startsAt: own.clock.now(),
    seats: [{ kind: 'player', playerId: me.id }],
  };
  while (ids.length < 3)
    ids.push(await own.db.transaction((tx) => matches.startWithoutResigning(tx, match)));

  const matchId = await own.db.transaction((tx) => matches.start(tx, match));
  const open = await own.db.prisma.run.findMany({
    where: { open: true },
    select: { matchId: true },
  });
  expect({ open, lines }).toEqual({ open: [{ matchId }], lines: [] });
});
