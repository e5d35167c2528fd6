// Ratings from races against recordings. A player is a regular bot, with its good and bad days,
// whose times are scaled to their strength.
import {
  botRatingNear,
  compareRuns,
  deal,
  linkTimesOf,
  MIDDLE_RATING,
  playBot,
  POINTS_PER_LOG_TIME,
  raceLayout,
  recordBot,
  rulesFor,
  seededRandom,
  startGame,
} from '@raiders/engine';
import { expect, test } from 'vitest';
import { REACH } from '../ranked/pool.ts';
import { NEWCOMER, ratingOf, skillAfterRun, skillsAfter } from './skill.ts';

const LIMIT_MS = 240_000;

/** Playing is slow, so each board is played a few times, and those games are drawn from. */
const BOARDS = Array.from({ length: 40 }, (_, seed) => {
  const random = seededRandom(seed);
  const layout = raceLayout('medium', 'still', random);
  const opening = startGame(rulesFor(layout, { relaxed: true }), deal(layout, random).board);
  const games = Array.from({ length: 10 }, () => linkTimesOf(playBot(opening, 'regular', random)));
  return { games, bot: recordBot(opening, MIDDLE_RATING, random) };
});

const paced = (times, strength) =>
  times.map((at) => at * Math.exp((MIDDLE_RATING - strength) / POINTS_PER_LOG_TIME));
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const field = (count) =>
  Array.from({ length: count }, (_, index) => newcomer(1100 + (800 * index) / (count - 1)));
const newcomer = (strength) => ({ ...NEWCOMER, dayOld: null, strength });

function newServer(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pool = [];
  const play = (board, strength) => paced(pick(board.games), strength);

  /** Gives whether they won. */
  function race(player, strength = player.strength) {
    const rating = ratingOf(player);
    const target = rating + REACH * (2 * random() - 1);
    const [found] = pool
      .filter((run) => Math.abs(run.strength - rating) <= REACH && !run.heat.seen.has(player))
      .sort((a, b) => Math.abs(a.strength - target) - Math.abs(b.strength - target));
    const heat = found?.heat ?? { ...pick(BOARDS), seen: new Set() };
    const botRating = botRatingNear(rating);
    const rival = found ?? { strength: botRating, times: paced(heat.bot.times, botRating) };
    heat.seen.add(player);

    const times = play(heat, strength).filter((at) => at <= LIMIT_MS);
    const outcome = times.length === rival.times.length ? 'cleared' : 'timeout';
    const result = compareRuns(
      { outcome, links: times.length, timeMs: times.at(-1) },
      rival,
      LIMIT_MS,
    );
    if (outcome === 'cleared') pool.push({ heat, times, strength: result.strength });
    Object.assign(player, skillAfterRun(player, result));
    return result.won;
  }

  function raceLive(a, b) {
    const board = pick(BOARDS);
    const aWins = play(board, a.strength).at(-1) < play(board, b.strength).at(-1);
    const [newA, newB] = skillsAfter(a, b, aWins ? [1, 2] : [2, 1]);
    Object.assign(a, newA);
    Object.assign(b, newB);
    return aWins;
  }

  const races = (player, count, strength) =>
    Array.from({ length: count }, () => race(player, strength));
  return { race, races, raceLive, random };
}

test('a lone player is placed within 150 points in 15 races, and then wins about half', () => {
  const lone = field(200).map((player, seed) => {
    const server = newServer(seed);
    server.races(player, 15);
    const isClose = Math.abs(ratingOf(player) - player.strength) <= 150;
    return { isClose, wins: mean(server.races(player, 40)) };
  });
  expect(mean(lone.map(({ isClose }) => isClose))).toBeGreaterThan(0.8);
  // For the weakest quarter as for the strongest.
  for (let from = 0; from < lone.length; from += 50) {
    const wins = mean(lone.slice(from, from + 50).map(({ wins }) => wins));
    expect(wins).toBeGreaterThan(0.4);
    expect(wins).toBeLessThan(0.6);
  }
});

test.each([1, 2, 3, 4, 5])(
  'twenty who never meet are in order after 30 races (seed %i)',
  (seed) => {
    const [server, players] = [newServer(seed), field(20)];
    for (let round = 0; round < 30; round++) for (const player of players) server.race(player);
    const pairs = players.flatMap((a, index) => players.slice(index + 1).map((b) => b.mu > a.mu));
    expect(mean(pairs)).toBeGreaterThan(0.9);
  },
);

test.each([
  ['from their first race', 0],
  ['once they have earned a high rating', 10],
])('twenty accounts that record slow runs %s lift nobody', (_, honestRaces) => {
  for (const strength of [1100, 1500, 1900]) {
    const lifts = Array.from({ length: 30 }, (_, seed) => {
      const [server, player] = [newServer(seed), newcomer(strength)];
      for (let account = 0; account < 20; account++) {
        const feeder = newcomer(1900);
        server.races(feeder, honestRaces);
        // From a little slower than their friend to barely finishing.
        server.races(feeder, 10, strength - 100 - 50 * account);
      }
      server.races(player, 40);
      return ratingOf(player) - strength;
    });
    expect(mean(lifts)).toBeLessThan(50);
  }
});

test('a gap between strengths has the odds that live races are rated by', () => {
  const server = newServer(1);
  const winsBy = (gap) =>
    mean(Array.from({ length: 2000 }, () => server.raceLive(newcomer(1500 + gap), newcomer(1500))));
  for (const gap of [100, 200, 400]) {
    // A win and a loss move a settled rating in proportion to how unexpected they are.
    const [a, b] = [10 + gap / 40, 10].map((mu) => ({ mu, sigma: 1, dayOld: { mu } }));
    const [won, lost] = [
      [1, 2],
      [2, 1],
    ].map((places) => skillsAfter(a, b, places)[0].mu - a.mu);
    expect(Math.abs(winsBy(gap) - lost / (lost - won))).toBeLessThan(0.04);
  }
});

test('ratings that were earned in live races hold against recordings', () => {
  const [server, players] = [newServer(1), field(20)];
  for (let day = 0; day < 20; day++) {
    for (const player of players) player.dayOld = { ...player };
    for (let round = 0; round < 5; round++) {
      // As in the queue, each meets somebody near their own rating.
      const queue = players.map((player) => ({
        player,
        key: ratingOf(player) + 400 * server.random(),
      }));
      queue.sort((a, b) => a.key - b.key);
      for (let seat = 0; seat < queue.length; seat += 2)
        server.raceLive(queue[seat].player, queue[seat + 1].player);
    }
  }
  const before = players.map(ratingOf);
  for (let round = 0; round < 30; round++) for (const player of players) server.race(player);
  const moves = players.map((player, index) => ratingOf(player) - before[index]);
  expect(Math.abs(mean(moves))).toBeLessThan(50);
  expect(mean(moves.map(Math.abs))).toBeLessThan(120);
});

test('a win never costs points, and leaving costs as much as the worst run', () => {
  const settled = { mu: NEWCOMER.mu, sigma: 1.5 };
  const after = (won, strength) => ratingOf(skillAfterRun(settled, { won, strength }));
  expect([after(true, 1400), after(false, 1600)]).toEqual([1501, 1499]);
  expect(after(true, 1800)).toBeGreaterThan(after(true, 1600));
  expect(after(false, -Infinity)).toBe(after(false, 200));
  expect(after(false, -Infinity)).toBeLessThan(after(false, 1200));
});
