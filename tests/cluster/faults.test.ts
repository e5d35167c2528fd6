import { expect, test } from 'vitest';
import { DECK } from './faults.ts';
import { playRound } from './round.ts';

test('races, battles, parties, duels, clubs, expeditions and late logs outlive every kind of fault, and nothing acknowledged is lost', async () => {
  const { problems, races, links, clears, excused, hits, ratings, blows, ...played } =
    await playRound({
      count: DECK.length,
      seed: 1,
    });
  expect(problems).toEqual([]);
  expect(races).toBeGreaterThanOrEqual(4);
  expect(links).toBeGreaterThan(200);
  expect(clears).toBeGreaterThan(4);
  expect(excused).toBeGreaterThan(50);
  expect(hits).toBeGreaterThan(0);
  expect(ratings).toBeGreaterThanOrEqual(2);
  expect(Math.min(played.duelTries, played.clubTries, played.rankedRuns)).toBeGreaterThanOrEqual(2);
  const kills = blows.filter(({ fault }) => fault === 'kill -9 a node');
  expect(kills.flatMap(({ waits }) => waits)).not.toEqual([]);
}, 400_000);
