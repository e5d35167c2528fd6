import {
  BANK_MS,
  CHARMS,
  findPairs,
  fold,
  scoreOf,
  startGame,
  step,
  timeLeft,
} from '@raiders/engine';
import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import {
  clearBoards,
  expeditionOf,
  goOn,
  skipFirstCity,
  unlockExpedition,
} from '../support/expedition.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 1e6 } });
afterAll(app.close);

const DAY_MS = 86_400_000;

const explorer = async (arriving = app.account()) => skipFirstCity(app.db.prisma, await arriving);
const start = (player, body = {}) => player.api('POST /api/expedition/runs', { body });
const boardOf = (player, query = {}) =>
  player.api('GET /api/leaderboards/:board', { params: { board: 'expedition' }, query });
const sum = (results) => results.reduce((total, { score }) => total + score.total, 0);

test('it opens once the first city is cleared', async () => {
  const player = await app.guest();
  expect((await player.api('GET /api/expedition')).unlocked).toBe(false);
  await expect(start(player)).rejects.toMatchObject({ code: 'expedition-locked' });
  await unlockExpedition(player);
  const response = await player.fetch('/api/expedition/runs', { method: 'POST' });
  const match = await player.follow((await response.json()).matchId);
  expect(match.run.game.rules).toMatchObject({ version: 2, timeLimitMs: BANK_MS, relaxed: false });
});

test('the bank and one charm of three go on to the next board, days later and on any node', async () => {
  const player = await explorer();
  const first = await player.follow((await start(player)).matchId);
  await letTimePass(app.clock, 60_000, first);
  playLinks(first);
  const result = await resultOf(first);
  const { clock, at } = first.run.game;
  const camp = await expeditionOf(player);
  expect(camp).toMatchObject({ depth: 1, score: result.score.total, open: null, over: false });
  expect(camp.bankMs).toBe(timeLeft(clock, at));
  expect(camp.bankMs).toBeGreaterThan(BANK_MS - 60_000);
  expect(new Set(camp.offer).size).toBe(3);

  app.clock.advance(90 * DAY_MS);
  const elsewhere = player.newTab((await app.addNode()).url);
  for (const charm of [undefined, CHARMS.find((one) => !camp.offer.includes(one))])
    await expect(start(elsewhere, { charm })).rejects.toMatchObject({ code: 'not-on-offer' });

  const offered = camp.offer.filter((charm) => charm !== 'lodestone');
  const [one, other] = await Promise.all(
    offered.slice(0, 2).map((charm, tab) => start(tab ? player : elsewhere, { charm })),
  );
  expect(other).toEqual(one);
  const { charms, offer, open } = await expeditionOf(player);
  expect([charms.length, offer, open]).toEqual([1, [], one.matchId]);
  const { view } = (await elsewhere.follow(open)).state;
  expect([view.setup.board, view.rules.timeLimitMs]).toEqual([2, camp.bankMs]);
  await player.api('POST /api/expedition/:id/ending', { params: camp });
});

test('it ends when the time does, and ranks by depth and then score, with every replay', async () => {
  app.clock.advance(7 * DAY_MS);
  const [deep, rich, poor] = await Promise.all([explorer(), explorer(), explorer()]);
  const cleared = await clearBoards(deep, 10);
  const last = await deep.follow(await goOn(deep));
  playLinks(last, 2);
  await acknowledged(last);
  app.clock.advance(10 * 60_000);
  const results = [...cleared, await resultOf(last)];
  expect(await expeditionOf(deep)).toMatchObject({ over: true, depth: 10, score: sum(results) });

  await clearBoards(poor, 1);
  await clearBoards(rich, 1);
  const next = await rich.follow(await goOn(rich));
  playLinks(next, 14);
  next.play({ kind: 'resign' });
  await resultOf(next);

  const page = await boardOf(poor, { period: 'week', limit: 1 });
  const rest = await boardOf(poor, { period: 'week', after: page.next });
  expect([...page.entries, ...rest.entries]).toMatchObject([
    { rank: 1, player: deep.me, depth: 10, score: sum(results) },
    { rank: 2, player: rich.me, depth: 1 },
    { rank: 3, player: poor.me, depth: 1 },
  ]);
  expect(page.me).toMatchObject({ entry: { depth: 1 }, above: [{ depth: 10 }, { depth: 1 }] });

  const { parts } = await poor.api('GET /api/leaderboards/:board/players/:id', {
    params: { board: 'expedition', id: deep.me.id },
  });
  expect(parts.map(({ runId }) => runId)).toEqual(results.map(({ runId }) => runId));
  for (const { runId, score } of parts) {
    const { match } = await poor.api('GET /api/replays/:id', { params: { id: runId } });
    expect(scoreOf(fold(startGame(match.rules, match.board), match.seats[0].log)).total).toBe(
      score,
    );
  }

  app.clock.advance(7 * DAY_MS);
  expect((await boardOf(deep, { period: 'week' })).entries).toEqual([]);
  expect((await boardOf(deep)).me.entry).toMatchObject({ rank: 1, depth: 10 });
  expect((await deep.follow(await goOn(deep))).state.view.setup.board).toBe(1);
});

test('relaxed, it waits for ever, has undo, is unranked, and leaves a timed one alone', async () => {
  const player = await explorer();
  const timed = await player.follow(await goOn(player));
  timed.play({ kind: 'pause' });
  await acknowledged(timed);
  const [first] = await clearBoards(player, 1, true);
  expect(first.reward.unranked).toBe('relaxed');
  expect((await boardOf(player)).me).toBeNull();
  expect((await expeditionOf(player)).open).toBe(timed.state.view.id);

  const match = await player.follow(await goOn(player, true));
  app.clock.advance(DAY_MS);
  playLinks(match, 1);
  expect(match.play({ kind: 'undo' }).game.board).toEqual(match.state.view.board);
  await acknowledged(match);
  app.clock.advance(40 * DAY_MS);
  expect(await expeditionOf(player, true)).toMatchObject({ over: false, depth: 1, open: null });
  await clearBoards(player, 1, true);
  expect((await expeditionOf(player, true)).charms).toHaveLength(1);
});

test('only its player ends it, in camp or on a board, and its rank stays', async () => {
  const [player, other] = await Promise.all([explorer(), explorer()]);
  const end = async (by) =>
    by.api('POST /api/expedition/:id/ending', { params: { id: (await expeditionOf(player)).id } });
  await clearBoards(player, 1);
  await expect(end(other)).rejects.toMatchObject({ code: 'not-found' });
  await end(player);
  expect(await expeditionOf(player)).toMatchObject({ over: true, depth: 1, offer: [] });
  await goOn(player);
  await end(player);
  expect(await expeditionOf(player)).toMatchObject({ over: true, depth: 0, open: null });
  expect((await boardOf(player)).me.entry.depth).toBe(1);
});

test('a board that was cleared offline saves the expedition, which ranks no further', async () => {
  const player = await explorer();
  const [first] = await clearBoards(player, 1);
  const match = await player.follow(await goOn(player));
  let { game } = match.run;
  const entries = [];
  while (game.pairsLeft > 0) {
    const [[from, to]] = findPairs(game.board, 1);
    entries.push({ command: { kind: 'link', from, to }, at: game.at + 1000 });
    ({ game } = step(game, entries.at(-1)));
  }
  playLinks(match, 1);
  await acknowledged(match);
  app.clock.advance(DAY_MS);
  await until(async () => (await expeditionOf(player)).over);

  const params = { id: match.state.view.id };
  await player.api('POST /api/matches/:id/log', { params, body: { seq: 0, entries } });
  const saved = await resultOf(await player.newTab().follow(params.id));
  expect(await expeditionOf(player)).toMatchObject({
    over: false,
    depth: 2,
    score: sum([first, saved]),
    unranked: 'late',
  });
  await clearBoards(player, 1);
  expect((await boardOf(player)).me.entry).toMatchObject({ depth: 1, score: first.score.total });
});

test('a board at a machine’s pace ends the ranking', async () => {
  const strict = await app.addNode({ limits: { minMsPerLink: 60_000, pollMs: 1e6 } });
  const player = await explorer(strict.account('Machine'));
  await clearBoards(player, 1);
  expect(await expeditionOf(player)).toMatchObject({ depth: 1, unranked: 'pace' });
  expect((await boardOf(player)).me).toBeNull();
  await strict.close();
});

test('a guest’s goes to the account beside its own, into the export, and away with it', async () => {
  const account = await explorer();
  await clearBoards(account, 1);
  const guest = await explorer(app.guest());
  await clearBoards(guest, 2);
  await guest.signIn(account.me.name);
  const { expeditions, best } = await account.api('GET /api/expedition');
  expect([...expeditions, best].map(({ depth }) => depth)).toEqual([2, 1, 2]);
  expect((await boardOf(account)).me.entry.depth).toBe(2);
  expect((await account.api('GET /api/me/export')).expeditions).toHaveLength(2);

  await goOn(account);
  await account.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await app.db.prisma.expedition.count({ where: { playerId: account.me.id } })).toBe(0);
});
