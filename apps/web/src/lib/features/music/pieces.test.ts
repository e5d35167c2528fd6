import { STAGES } from '@raiders/engine';
import { expect, test } from 'vitest';
import { CUES } from '../../kit/sound/cues.ts';
import { barOf, PIECES } from './pieces.ts';

test('every place has a piece of its own', () => {
  expect(new Set(STAGES.map(({ place }) => PIECES[place].score)).size).toBe(STAGES.length);
});

test.each(Object.entries(PIECES))('%s has whole bars, and is quieter than a link', (_, piece) => {
  const bar = new RegExp(`^[A-G]\\d: [A-G]#?\\d( ([A-G]#?\\d|-)){${piece.figure.length - 1}}$`);
  for (const written of piece.score.split('|')) expect(written.trim()).toMatch(bar);

  for (const note of Array.from({ length: 40 }, (_, number) => barOf(piece, number)).flat()) {
    expect(note.hertz).toBeGreaterThan(90);
    expect(note.hertz).toBeLessThan(900);
    expect(note.gain).toBeLessThan(CUES.link(1)[0].gain / 2);
  }
});

test('a note has its written pitch, time and length', () => {
  const { dunhuang } = PIECES;
  const [a4, e5] = barOf(dunhuang, 2).slice(-2);
  expect([a4.hertz, a4.at]).toEqual([440, 0]);
  expect(e5.hertz).toBeCloseTo(659.26, 1);
  expect(e5.at).toBe(4 * dunhuang.stepSeconds);
  expect(e5.seconds).toBe(4 * dunhuang.stepSeconds + dunhuang.players[0].ring);
});
