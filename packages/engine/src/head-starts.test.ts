import { expect, test } from 'vitest';
import { measureHeadStarts } from './difficulty.ts';
import { headStartShares, logSpeedOf, mapLayout, nextPaceEstimates } from './index.ts';

const estimate = (logSpeed) => ({ logSpeed, rounds: 1 });

test('a beginner, a regular and an expert each win 20–45% from the third round on', () => {
  for (const share of measureHeadStarts((random) => mapLayout('random', random), 40)) {
    expect(share).toBeGreaterThanOrEqual(0.2);
    expect(share).toBeLessThanOrEqual(0.45);
  }
});

test('equals and newcomers get none, and the slowest still has a game to play', () => {
  expect(headStartShares([estimate(0), estimate(-0.05), undefined, estimate(-9)])).toEqual([
    0, 0, 0, 0.85,
  ]);
  expect(headStartShares([undefined, undefined])).toEqual([0, 0]);
});

test('a board that slows everybody changes nothing, and places a newcomer among the rest', () => {
  const paceEstimates = nextPaceEstimates(
    [estimate(0), estimate(-1), undefined, estimate(5)],
    [-2, -3, -2, null],
  );
  expect(paceEstimates.map(({ logSpeed }) => logSpeed)).toEqual([0, -1, 0, 5]);
});

test('resigning or sitting idle earns no head start', () => {
  const run = { pairs: 30, links: 5, lastLinkAt: 9000, resigned: false };
  expect(logSpeedOf(run)).not.toBeNull();
  expect([logSpeedOf({ ...run, resigned: true }), logSpeedOf({ ...run, links: 1 })]).toEqual([
    null,
    null,
  ]);
});
