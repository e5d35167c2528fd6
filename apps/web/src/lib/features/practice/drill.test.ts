import { LINK_KINDS, linksByKind, parseBoard, seededRandom } from '@raiders/engine';
import { expect, test } from 'vitest';
import { dealPosition, Drill, emptyNotes, PATIENCE_MS, trendsOf } from './drill.ts';

/** Solves positions at once, and gives them. */
const solve = (drill, count, ms = 1000) =>
  Array.from({ length: count }, () => {
    const { position } = drill;
    drill.found(position.kind, ms);
    drill.next();
    return position;
  });

const stallsOf = (kind, lostMs, count) => ({
  kind,
  lostMs,
  positions: Array.from({ length: count }, (_, index) => ({
    board: `${kind} ${index}`,
    pair: [0, 1],
  })),
});

test.each(LINK_KINDS)('a dealt position has no easier link than its kind: %s', (kind) => {
  for (let seed = 0; seed < 10; seed++) {
    const { board, pair } = dealPosition(kind, seededRandom(seed));
    expect(linksByKind(parseBoard(board))[0]).toEqual({ kind, pair });
  }
});

test('a newcomer is dealt positions of every kind', () => {
  const kinds = solve(new Drill(emptyNotes(), seededRandom(1)), 30).map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(LINK_KINDS));
});

test('the kinds that cost most come most, and each of my own positions comes once', () => {
  const stalls = [stallsOf('two-turns', 90_000, 3), stallsOf('straight', 10_000, 3)];
  const notes = { ...emptyNotes(), stalls };
  const shown = [1, 2].flatMap((seed) => solve(new Drill(notes, seededRandom(seed)), 30));
  const twoTurns = shown.filter(({ kind }) => kind === 'two-turns').map(({ board }) => board);
  expect(twoTurns.length).toBeGreaterThan(shown.length / 2);
  expect(twoTurns.slice(0, 3)).toEqual(['two-turns 0', 'two-turns 1', 'two-turns 2']);
  expect(new Set(twoTurns).size).toBe(twoTurns.length);
});

test('a missed position comes back until it is found, in a later drill too', () => {
  const notes = emptyNotes();
  const drill = new Drill(notes, seededRandom(1));
  const { position } = drill;
  drill.missed();
  drill.next();
  expect(solve(drill, 3)).not.toContain(position);
  expect(drill.position).toBe(position);
  drill.missed();

  const stored = JSON.parse(JSON.stringify(notes));
  const later = solve(new Drill(stored, seededRandom(2)), 12);
  expect(later.filter(({ board }) => board === position.board)).toHaveLength(1);
  expect(stored.missed).toEqual([]);
  // Only the first meeting was timed.
  expect(stored.drills.map((times) => Object.values(times).flat().length)).toEqual([4, 11]);
  expect(stored.drills[0][position.kind][0]).toBe(PATIENCE_MS);
});

test('a trend sets the last drill against those before it', () => {
  const drills = [{ straight: [4000, 5000], outside: [7000] }, { straight: [6000] }];
  const notes = { ...emptyNotes(), drills: [...drills, { straight: [1000, 2000, 9000] }] };
  expect(trendsOf(notes)).toEqual([
    { kind: 'straight', medianMs: 2000, beforeMs: 5000 },
    { kind: 'outside', medianMs: 7000, beforeMs: undefined },
  ]);
});
