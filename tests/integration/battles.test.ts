// Battles on a board that the test chooses, so that it knows which link earns what.
import { formatLog, parseBoard, rulesFor } from '@raiders/engine';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { startApp } from '../support/app.ts';
import { battleOf, earn } from '../support/battle.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const RULES = {
  ...rulesFor({ shifts: ['still'], timeLimitMs: 200_000 }),
  version: 2,
  attacks: { sandstorm: 1, mirage: 2, seal: 3, amulet: 4 },
};
const BOARD = parseBoard('5 5 6 6 7 7 8 8\n9 9 10 10 11 11 12 12\n1 1 2 2 3 3 4 4');

let begin;
const arena = {
  setup: z.object({ mode: z.literal('arena') }),
  yieldsTo: 'nothing',
  keepsGuestRank: true,
  outlivesPlayer: false,
  serve({ context: { db, clock }, matches }) {
    begin ??= (seats, { rules = RULES, board = BOARD } = {}) =>
      db.transaction((tx) =>
        matches.start(tx, {
          setup: { mode: 'arena' },
          rules,
          board,
          startsAt: clock.now(),
          seats,
        }),
      );
  },
};

const app = await startApp({ modes: { arena } });
afterAll(app.close);

const seatOf = (player, team?) => ({ kind: 'player', playerId: player.me.id, team });
const battleIn = (match) => match.run.game.battle;

async function duel(node = app) {
  const players = [await app.guest(), await node.guest()];
  const id = await begin(players.map((player) => seatOf(player)));
  const [attacker, target] = await Promise.all(players.map((player) => player.follow(id)));
  return { id, players, attacker, target };
}

async function strike(attacker, attack) {
  earn(attacker, attack);
  expect(battleOf(attacker).fire(attack).ok).toBe(true);
  await acknowledged(attacker);
}

/** Moves the server's clock on, and has these clients learn of it. */
async function pass(ms, ...matches) {
  const goal = matches.map((match) => match.elapsed() + ms - 400);
  app.clock.advance(ms);
  for (const match of matches) match.reload();
  await until(() => matches.every((match, index) => match.elapsed() >= goal[index]));
}

async function takeHits(match, count = 1) {
  await until(() => (battleOf(match).land(), battleIn(match).taken.length >= count));
  await acknowledged(match);
}

test('a hit is announced, waits for a second tap, and is seen by its sender and by spectators', async () => {
  const { id, attacker, target } = await duel();
  const spectator = await (await app.guest()).follow(id);
  playLinks(target, 2);
  await strike(attacker, 'sandstorm');

  const heardAt = target.elapsed();
  const { landsAt } = await until(() => battleOf(target).incoming()[0]);
  expect(landsAt).toBeGreaterThanOrEqual(heardAt + 1000);
  await until(() => target.elapsed() > landsAt);
  battleOf(target).land(true);
  expect(battleIn(target).taken).toEqual([]);

  await takeHits(target);
  expect(target.run.confirmed.pairsLeft).toBe(12);
  await until(() => attacker.state.progress[1].battle.taken.length === 1);
  expect(attacker.state.runs[1]).toBeNull();
  await until(() => spectator.state.runs[1].game.pairsLeft === 12);
  expect(spectator.state.runs[1].game.board).toEqual(target.run.game.board);
});

test('a client that ignores a hit cannot finish, and pays for having put it off', async () => {
  const { id, players, attacker, target } = await duel();
  await strike(attacker, 'mirage');
  await pass(3000, target);
  playLinks(target);
  await until(() => target.state.refusal === 'hit-owed');
  expect(target.run.game.pairsLeft).toBe(1);

  // Nor by handing the last link in.
  const { head, board } = target.run.game;
  const [from, to] = [...board.cells.keys()].filter((cell) => board.cells[cell]);
  const body = { seq: head, entries: [{ command: { kind: 'link', from, to }, at: 0 }] };
  await expect(
    players[1].api('POST /api/matches/:id/log', { params: { id }, body }),
  ).rejects.toMatchObject({ code: 'hit-owed' });

  // This one does not own up to the delay.
  target.play({ kind: 'hit', attack: 'mirage', seat: 0 });
  await acknowledged(target);
  expect(target.run.log.at(-1).overdue).toBe(true);
  expect(battleIn(target).sealedUntil).toBe(target.run.game.at + 2500);
  await pass(3000, target);
  playLinks(target);
  await acknowledged(target);
  app.clock.advance(1100);
  const { place, runId } = await resultOf(target);
  expect(place).toBe(1);

  const params = { id: runId };
  const { match } = await players[0].api('GET /api/replays/:id', { params });
  expect(formatLog(match.seats[1].log)).toContain('hit mirage 0!');
  await expect(players[0].api('POST /api/replays/:id/races', { params })).rejects.toMatchObject({
    code: 'not-in-rules',
  });
});

test('nobody takes an amulet that was not sent, over the socket or over HTTP', async () => {
  const { id, players, target } = await duel();
  const command = { kind: 'hit', attack: 'amulet', seat: 1 };
  target.play(command);
  await until(() => target.state.refusal === 'not-in-rules');
  const body = { seq: 0, entries: [{ command, at: 0 }] };
  await expect(
    players[1].api('POST /api/matches/:id/log', { params: { id }, body }),
  ).rejects.toThrow();
  expect(battleIn(await players[1].newTab().follow(id)).wards).toBe(0);
});

test("a teammate's amulet turns a hit away, and the first to clear wins for the team", async () => {
  const players = await Promise.all([0, 1, 2, 3].map(() => app.guest()));
  const id = await begin(players.map((player, seat) => seatOf(player, seat % 2)));
  const matches = await Promise.all(players.map((player) => player.follow(id)));
  const [giver, rival, mate] = matches;
  earn(giver, 'amulet');
  battleOf(giver).fire('amulet', 2);
  await takeHits(mate);
  earn(rival, 'seal');
  battleOf(rival).fire('seal', 2);
  await takeHits(mate, 2);
  expect(battleIn(mate)).toMatchObject({ wards: 0, sealedUntil: 0, taken: [{}, { warded: true }] });

  playLinks(mate);
  const results = await Promise.all(matches.map(resultOf));
  expect(results.map(({ place }) => place)).toEqual([1, 2, 1, 2]);
});

test('a player who was offline takes the hit on return, from another node than the one that stopped', async () => {
  const node = await app.addNode();
  const { id, players, attacker: target, target: attacker } = await duel(node);
  target.close();
  await strike(attacker, 'seal');
  players[1].close();
  await node.close();
  app.clock.advance(20_000);

  const back = await players[0].newTab().follow(id);
  await takeHits(back);
  expect(back.run.log).toMatchObject([{ command: { kind: 'hit', attack: 'seal', seat: 1 } }]);
  expect(back.run.log[0].overdue).toBeUndefined();
});

test('links that were made offline after a seal are kept, and wait for it', async () => {
  const proxy = await startTcpProxy([new URL(app.url).port]);
  const players = [await app.guest(), await app.guest()];
  const id = await begin(players.map((player) => seatOf(player)));
  const attacker = await players[0].follow(id);
  const target = await players[1].newTab(proxy.url).follow(id);
  await strike(attacker, 'seal');
  await until(() => battleOf(target).incoming()[0]);

  proxy.stall();
  await until(() => (battleOf(target).land(), battleIn(target).taken[0]));
  await until(() => (playLinks(target, 3), target.run.game.links > 0));
  proxy.cut();
  await acknowledged(target);
  expect(target.run.confirmed.links).toBe(3);
  proxy.close();
});

test('bots attack, defend and take hits, and every node tells the same story', async () => {
  const player = await app.guest();
  const bots = [1, 2].map(() => ({ kind: 'bot', pace: 'expert' }));
  const id = await begin([seatOf(player), ...bots]);
  const own = await player.follow(id);
  const nodes = [app, await app.addNode()];
  const stories = await Promise.all(nodes.map(async (node) => (await node.guest()).follow(id)));
  await strike(own, 'sandstorm');

  const told = new Set<string>();
  await until(
    () => {
      app.clock.advance(100);
      for (const { state } of stories)
        state.runs.forEach(({ log }, seat) =>
          log.forEach((entry, seq) => told.add(`${seat} ${seq} ${formatLog([entry])}`)),
        );
      return stories.every(({ state }) => state.view.settled);
    },
    60_000,
    15,
  );

  const { seats } = stories[0].state.view;
  const stored = seats.flatMap(({ log }, seat) =>
    log.map((entry, seq) => `${seat} ${seq} ${formatLog([entry])}`),
  );
  expect(stored).toEqual(expect.arrayContaining([...told]));
  const ofBots = formatLog(seats.slice(1).flatMap(({ log }) => log));
  expect(ofBots).toMatch(/attack (sandstorm|seal|mirage)/);
  expect(ofBots).toMatch(/hit amulet/);
  expect(ofBots).toMatch(/hit sandstorm 0/);
  expect(seats.slice(1).map(({ result }) => result.outcome)).toContain('cleared');
});

test('bots finish a battle that nobody follows', async () => {
  const player = await app.guest();
  const id = await begin([seatOf(player), { kind: 'bot', pace: 'regular' }]);
  app.clock.advance(RULES.timeLimitMs + 2000);
  const match = await player.follow(id);
  expect((await resultOf(match)).place).toBe(2);
  expect(match.state.view.seats[1].result.outcome).toBe('cleared');
});

test('whoever has cleared may follow again to watch, and the others may not', async () => {
  const { matches } = await startRace(await Promise.all([0, 1, 2].map(() => app.guest())));
  const [winner, second] = matches;
  playLinks(winner);
  await acknowledged(winner);
  const { view } = second.state;
  for (const match of matches) match.reload();
  await until(() => winner.state.runs[1] && second.state.view !== view);
  expect(second.state.runs.map(Boolean)).toEqual([false, true, false]);
});

test('a run with a head start is studied and raced on the board that it had', async () => {
  const player = await app.guest();
  // The outer pairs link only once the head start has taken what lies between them.
  const board = parseBoard('# # # # # #\n1 2 3 3 2 1\n# # # # # #');
  const seats = [{ ...seatOf(player), headStart: [[8, 9]] }];
  const match = await player.follow(await begin(seats, { rules: rulesFor(RULES), board }));
  playLinks(match);
  const { runId, outcome, links } = await resultOf(match);
  expect([outcome, links]).toEqual(['cleared', 2]);

  const { kinds } = await player.api('GET /api/me/progress');
  expect(kinds).toMatchObject([{ kind: 'straight', links: 1 }]);
  const { matchId } = await player.api('POST /api/replays/:id/races', { params: { id: runId } });
  expect((await player.follow(matchId)).run.game.pairsLeft).toBe(2);
});

test.each([
  ['battle', RULES],
  ['race', rulesFor(RULES)],
])('a %s that a bot won while nobody watched is too late to resign', async (_, rules) => {
  const player = await app.guest();
  const id = await begin([seatOf(player), { kind: 'bot', pace: 'expert' }], { rules });
  app.clock.advance(150_000);
  await player.api('POST /api/matches/:id/resignation', { params: { id } });
  expect(await resultOf(await player.follow(id))).toMatchObject({
    outcome: 'unfinished',
    place: 2,
  });
});
