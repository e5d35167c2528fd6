// Ratings over simulated days. A race goes to the better player by the usual logistic odds.
import { seededRandom } from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import { rating } from 'openskill';
import { expect, test } from 'vitest';
import { ratingOf, skillsAfter } from './skill.ts';

const newcomer = (strength = 1500) => ({ ...rating(), dayOld: null, races: 0, strength });

function race(winner, loser) {
  const [won, lost] = skillsAfter(winner, loser, [1, 2]);
  Object.assign(winner, won, { races: winner.races + 1 });
  Object.assign(loser, lost, { races: loser.races + 1 });
}

/** Sixty players from 1,100 to 1,900, who each seek five races a day among the nearest ratings. */
function honestField(days) {
  const random = seededRandom(1);
  const field = Array.from({ length: 60 }, (_, index) => newcomer(1100 + (800 * index) / 59));
  for (let day = 0; day < days; day++) {
    for (const player of field) player.dayOld = player.races >= 5 ? { ...player } : null;
    for (let round = 0; round < 5; round++) {
      const queue = field.map((player) => ({ player, key: ratingOf(player) + 400 * random() }));
      queue.sort((a, b) => a.key - b.key);
      for (let seat = 0; seat < queue.length; seat += 2) {
        const [a, b] = [queue[seat].player, queue[seat + 1].player];
        const aWins = random() < 1 / (1 + 10 ** ((b.strength - a.strength) / 400));
        race(aWins ? a : b, aWins ? b : a);
      }
    }
  }
  return field;
}

/** The share of pairs whose ratings are in the order of their strengths. */
function inOrder(field) {
  const pairs = field.flatMap((a, index) => field.slice(index + 1).map((b) => b.mu > a.mu));
  return pairs.filter(Boolean).length / pairs.length;
}

test('honest ratings converge, and the best pass the ceiling of the first day', () => {
  const [early, late] = [honestField(1), honestField(20)];
  expect(inOrder(early)).toBeLessThan(0.8);
  expect(inOrder(late)).toBeGreaterThan(0.9);
  expect(Math.min(...late.slice(-5).map(ratingOf))).toBeGreaterThan(1750);
});

test.each([
  ['straight', false],
  ['after feeding each other up a ladder', true],
])('twenty fresh accounts that lose all day, %s, lift nobody past 1,700', (_, ladder) => {
  const cheat = newcomer();
  const feeders = Array.from({ length: 20 }, () => newcomer());
  const all = [...feeders, cheat];
  for (const [index, winner] of all.entries()) {
    if (!ladder && winner !== cheat) continue;
    // Twice the daily limit, as a day can straddle midnight.
    for (let turn = 0; turn < 2 * LIMITS.ratedRacesPerPairPerDay; turn++)
      for (const loser of all.slice(0, index)) race(winner, loser);
  }
  expect(Math.max(...all.map(ratingOf))).toBe(1700);
  expect(honestField(7).filter((player) => player.mu > cheat.mu).length).toBeGreaterThan(5);
});
