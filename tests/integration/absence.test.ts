// The server goes away in the middle of a game. Here a jump of the clock is an absence, as a freeze is.
import { clockPosition, playBot, scoreOf, seededRandom, startGame, step } from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { expeditionOf, goOn, skipFirstCity } from '../support/expedition.ts';
import { hostParty, joinParty } from '../support/party.ts';
import { resultOf } from '../support/player.ts';
import { startRace, startRatedRace } from '../support/race.ts';
import { startRanked } from '../support/ranked.ts';
import { until } from '../support/until.ts';

// The gap is wide, so that a busy machine makes no absence of its own.
const limits = { absenceMs: 8000, minMsPerLink: 250 };
const app = await startApp({ limits });
afterAll(app.close);

/** Moves the clock on in steps that are too short to be absences. */
async function stayUp(ms, { clock, db } = app) {
  for (let left = ms; left > 0; left -= 4000) {
    clock.advance(Math.min(left, 4000));
    const now = clock.now();
    await until(async () => (await db.prisma.uptime.findFirst()).seenAt >= now);
  }
}
beforeEach(() => stayUp(LIMITS.catchUpMs + 1000));

/** A bot's clear, stretched to end at the given time. */
function clearAt(match, ms, game = match.run.game) {
  const log = playBot(game, 'expert', seededRandom(1));
  const { at: from } = game;
  return log.map(({ command, at }) => ({
    command,
    at: from + Math.round(((at - from) * (ms - from)) / (log.at(-1).at - from)),
  }));
}

/** Sends the moves over the socket, as a client does on reconnecting, and waits for the answers. */
async function resend(player, match, entries) {
  const { id, seat } = match.state.view;
  const { head } = match.run.confirmed;
  entries.forEach((entry, i) =>
    player.connection.send({ type: 'move', topic: `match:${id}`, seat, seq: head + i, ...entry }),
  );
  await until(() => match.run.confirmed.head === head + entries.length);
}

/** The result must be the game that the device played, and count as that. */
async function expectAsPlayed(match, entries, more = {}) {
  const { counted, ...result } = await resultOf(match);
  const game = entries.reduce(
    (before, entry) => step(before, entry).game,
    startGame(match.state.view.rules, match.state.view.board),
  );
  expect(result).toMatchObject({
    outcome: 'cleared',
    score: scoreOf(game),
    timeMs: clockPosition(game.clock, game.at),
    ...more,
  });
  expect([counted, [undefined, 'held'].includes(result.reward.unranked)]).toEqual([
    undefined,
    true,
  ]);
}

test.each([
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
])(
  'seat %i is faster and seat %i returns first: the faster wins, also past the deadline',
  async (faster, first) => {
    const players = [await app.account(), await app.account()];
    const matches = await startRatedRace(players);
    const logs = matches.map((match, seat) => clearAt(match, seat === faster ? 100_000 : 105_000));
    app.clock.advance(first ? 110_000 : 300_000);
    await resend(players[first], matches[first], logs[first]);
    await stayUp(5000);
    matches[first].reload();
    await until(() => matches[first].state.view.catchingUpUntil);
    await resend(players[1 - first], matches[1 - first], logs[1 - first]);
    for (const seat of [0, 1])
      await expectAsPlayed(matches[seat], logs[seat], { place: seat === faster ? 1 : 2 });
  },
);

test.each(['daily', 'sprint'])(
  'the %s ranks as it was played, across its deadline',
  async (mode) => {
    const player = await app.account();
    const match = await player.follow((await player.api(`POST /api/${mode}/runs`)).matchId);
    const entries = clearAt(match, 100_000);
    app.clock.advance(400_000);
    await stayUp(5000);
    await player.api('POST /api/matches/:id/log', {
      params: match.state.view,
      body: { seq: 0, entries },
    });
    await expectAsPlayed(match, entries);
  },
);

test('the restart of a lone node is an absence, however quick', async () => {
  // Its first node beats once, and is then as good as stopped.
  const lone = await startApp({ limits: { pollMs: 1e9 } });
  try {
    lone.clock.advance(300);
    await lone.addNode({ isAlone: true });
    const { absentFrom, absentTo } = await lone.db.prisma.uptime.findFirst();
    expect(absentTo - absentFrom).toBeGreaterThanOrEqual(300);
  } finally {
    await lone.close();
  }
});

test('a server that fails again before its players are back was absent all along', async () => {
  const player = await app.guest();
  const match = await player.startLevel(1);
  for (const ms of [30_000, 30_000]) {
    app.clock.advance(ms);
    await stayUp(2000);
  }
  const entries = clearAt(match, 20_000);
  await resend(player, match, entries);
  await expectAsPlayed(match, entries);
});

test('a board that is resumed and paused meanwhile is charged the time that was played', async () => {
  const player = await skipFirstCity(app.db.prisma, await app.account());
  const match = await player.follow(await goOn(player));
  const pause = { command: { kind: 'pause' }, at: 0 };
  await resend(player, match, [pause]);
  const links = clearAt(
    match,
    30_000,
    step(match.run.game, { command: { kind: 'resume' }, at: 0 }).game,
  );
  const later = (entries, ms) => entries.map((entry) => ({ ...entry, at: entry.at + ms }));
  const [played, rest] = [later(links.slice(0, -1), 20_000), later(links.slice(-1), 40_000)];
  const { at } = played.at(-1);
  const entries = [
    { command: { kind: 'resume' }, at: 20_000 },
    ...played,
    { ...pause, at },
    { command: { kind: 'resume' }, at: at + 20_000 },
    ...rest,
  ];
  app.clock.advance(80_000);
  await resend(player, match, entries);
  await expectAsPlayed(match, [pause, ...entries], { timeMs: 30_000 });
  expect(await expeditionOf(player)).toMatchObject({ depth: 1, unranked: null });
});

test("a party's round is scored as it was played, across its deadline, and its host is told", async () => {
  const host = await hostParty(await app.guest(), { rounds: 1, difficulty: 'easy' });
  const guests = [
    await joinParty(await app.guest(), host.code, 'Slower'),
    await joinParty(await app.guest(), host.code, 'Faster'),
  ];
  await host.steer({ kind: 'start' });
  const boards = await Promise.all(guests.map((guest) => guest.board(1)));
  app.clock.advance(120_000);
  for (const [seat, board] of boards.entries()) {
    await resend(guests[seat].player, board, clearAt(board, 35_000 - 5000 * seat));
    await stayUp(3000);
  }
  await until(() => host.view.phase === 'podium');
  expect(host.view).toMatchObject({
    interrupted: true,
    leaders: [
      { nickname: 'Faster', score: 2600 },
      { nickname: 'Slower', score: 1800 },
    ],
  });
});

test('a board that nobody has seen starts afresh, and so does a round', async () => {
  const node = await app.addNode({ limits: { ...limits, countdownMs: 3000 } });
  const player = await node.guest();
  const host = await hostParty(player);
  await host.join('Ana');
  await host.steer({ kind: 'start' });
  const { matchId } = await player.api('POST /api/daily/runs');
  const raw = await player.rawSocket();
  raw.send({ type: 'follow', topic: `match:${matchId}` });
  await raw.next('match');
  app.clock.advance(600_000);
  await stayUp(7000);

  for (const id of [matchId, host.view.me.matchId]) {
    const { view } = (await player.follow(id)).state;
    expect([view.settled, view.elapsed < 20_000]).toEqual([false, true]);
  }
  await until(() => raw.unread.some(({ match }) => match?.board));
  expect(Math.max(...raw.unread.map(({ match }) => match?.elapsed ?? 0))).toBeLessThan(20_000);
  expect(host.view).toMatchObject({ phase: 'round', interrupted: false });
});

test('an absence that ends within a countdown shows the board at the new start, not the old', async () => {
  // An app of its own, since the node that notes an absence sets the new start by its countdown.
  const node = await startApp({ limits: { ...limits, countdownMs: 12_000 } });
  onTestFinished(node.close);
  const player = await node.guest();
  const { matchId } = await player.api('POST /api/daily/runs');
  const raw = await player.rawSocket();
  raw.send({ type: 'follow', topic: `match:${matchId}` });
  await raw.next('match');
  node.clock.advance(9000);
  await stayUp(1, node);
  await stayUp(4000, node);
  expect((await raw.next('match')).match.board).toBeNull();

  await stayUp(24_000, node);
  const { board, elapsed } = (await raw.next('match')).match;
  expect([board !== null, elapsed < 8000]).toEqual([true, true]);
});

test('nothing is excused that is too fast, was made earlier, or arrives after the others have caught up', async () => {
  const players = [await app.guest(), await app.guest(), await app.guest()];
  const matches = await Promise.all(players.map((player) => player.startLevel(1)));
  await stayUp(8000);
  app.clock.advance(30_000);
  const atOnce = clearAt(matches[0], 30_000).map((entry) => ({ ...entry, at: 20_000 }));
  await resend(players[0], matches[0], atOnce);
  await resend(players[1], matches[1], clearAt(matches[1], 6000));
  await stayUp(LIMITS.catchUpMs + 100);
  await resend(
    players[2],
    matches[2],
    clearAt(matches[2], 20_000).map((entry) => ({ ...entry, at: entry.at + 10_000 })),
  );
  for (const match of matches)
    expect((await resultOf(match)).counted.timeMs).toBeGreaterThan(36_000);
});

test('a battle takes a finish from a player who could not learn of an attack', async () => {
  const players = [await app.guest(), await app.guest()];
  const { matches } = await startRace(players, { mode: 'battle' });
  const [attacker, target] = matches.map((match, seat) => clearAt(match, seat ? 40_000 : 50_000));
  let game = matches[0].run.game;
  const harmful = () => game.battle.held.find((attack) => attack !== 'amulet');
  const armed = attacker.findIndex((entry) => ((game = step(game, entry).game), harmful()));
  const attack = { command: { kind: 'attack', attack: harmful(), seat: 1 }, at: game.at };
  app.clock.advance(game.at + 60_000);
  await resend(players[0], matches[0], [...attacker.slice(0, armed + 1), attack]);
  const afterIt = target.map((entry) => ({ ...entry, at: entry.at + game.at }));
  await resend(players[1], matches[1], afterIt);
  expect(matches[1].run.confirmed.pairsLeft).toBe(0);
});

test('a ranked race against a recording that the absence cuts off costs no rating', async () => {
  const player = await app.guest();
  const match = await startRanked(player);
  app.clock.advance(300_000);
  await stayUp(LIMITS.catchUpMs + 1000);
  expect(await resultOf(match)).toMatchObject({
    outcome: 'timeout',
    reward: { unrated: 'absence' },
  });
  expect((await player.api('GET /api/ranked')).rating).toBeNull();
});
