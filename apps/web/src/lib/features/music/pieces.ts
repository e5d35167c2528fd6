// A piece of music for each scene. All are close to C major, so the sound effects harmonise with
// them.
import type { Place } from '@raiders/engine';
import type { Note } from '$lib/kit/sound/cues.ts';

/** `ring` is how long a note sounds on after its written length, in seconds. */
type Instrument = Pick<Note, 'timbre' | 'gain' | 'attack'> & { ring: number };

// prettier-ignore
const { zither, flute, lute, dulcimer, chimes, strings } = {
  zither: { timbre: [[1, 0.55], [2, 0.25], [3, 0.13], [4, 0.07]], gain: 0.09, ring: 2 },
  flute: { timbre: [[1, 0.85], [2, 0.1], [3, 0.05]], gain: 0.065, ring: 2, attack: 0.14 },
  lute: { timbre: [[1, 0.5], [2, 0.35], [3, 0.15]], gain: 0.1, ring: 1.1 },
  dulcimer: { timbre: [[1, 0.4], [1.003, 0.25], [2, 0.2], [3.01, 0.15]], gain: 0.085, ring: 2.2 },
  chimes: { timbre: [[1, 0.85], [2.76, 0.1], [4, 0.05]], gain: 0.06, ring: 3 },
  strings: { timbre: [[1, 0.65], [2, 0.25], [3, 0.1]], gain: 0.05, ring: 2.6, attack: 0.02 },
} satisfies Record<string, Instrument>;

interface Piece {
  /** They take turns at the tune. */
  players: readonly [Instrument, Instrument];
  stepSeconds: number;
  /** The accompaniment of a bar, by step: semitones above its root, or `null` for a rest. */
  figure: readonly (number | null)[];
  /** Bars between `|`: a root, a colon, then a note for each step, or `-` to hold the last. */
  score: string;
}

const _ = null;

export const PIECES: Record<Place | 'home', Piece> = {
  // Setting out
  home: {
    players: [flute, zither],
    stepSeconds: 0.46,
    figure: [0, _, 7, _, 12, _, 7, _],
    score: `
      C3: E4 - G4 - A4 - G4 - | C3: C5 - - - G4 - - - | A2: A4 - C5 - D5 - C5 A4 | G2: G4 - - - - - - - |
      F3: A4 - G4 - A4 - C5 - | C3: G4 - - - E4 - - - | G2: D4 - E4 G4 E4 - D4 - | C3: C4 - - - - - - - |
      A2: E5 - - D5 C5 - A4 - | F3: C5 - - - A4 - - - | C3: G4 - A4 C5 E5 - C5 - | G2: D5 - - - - - - - |
      A2: C5 - - A4 G4 - E4 - | F3: A4 - - - C5 - A4 - | G2: G4 - E4 - D4 - E4 - | C3: C4 - - - - - - -`,
  },
  // Five tones, on the zither
  xian: {
    players: [zither, flute],
    stepSeconds: 0.44,
    figure: [0, _, _, 7, _, _, 12, _],
    score: `
      G2: D5 - - E5 D5 - C5 A4 | G2: G4 - - - - - A4 C5 | C3: E5 - G5 - E5 D5 C5 - | G2: D5 - - - - - - - |
      A2: C5 - - D5 C5 - A4 G4 | C3: E4 - - - G4 - A4 - | D3: D5 - C5 A4 D4 - E4 - | G2: G4 - - - - - - - |
      C3: G5 - - - E5 G5 A5 - | C3: G5 - E5 - D5 - C5 - | A2: A4 - C5 D5 E5 - - G5 | D3: D5 - - - - - - - |
      A2: E5 - D5 C5 A4 - - - | C3: C5 - A4 G4 E4 - G4 - | D3: A4 - - C5 A4 - D4 - | G2: G4 - - - - - - -`,
  },
  // A lone flute over the dunes
  dunhuang: {
    players: [flute, lute],
    stepSeconds: 0.56,
    figure: [0, _, _, _, 7, 12, _, _],
    score: `
      A2: A4 - - - E5 - - - | A2: D5 E5 D5 C5 A4 - - - | G2: G4 - A4 - D5 - - C5 | A2: A4 - - - - - - - |
      D3: D5 - - - A5 - G5 - | C3: E5 - - - - - D5 C5 | G2: D5 - - E5 G4 - - - | A2: A4 - - - - - - - |
      A2: E4 - - G4 A4 - C5 - | D3: D5 - - - A4 - - - | G2: G4 - E4 D4 E4 - G4 - | A2: A4 - - - - - - -`,
  },
  // A caravan's sway, in six
  samarkand: {
    players: [lute, flute],
    stepSeconds: 0.38,
    figure: [0, _, 7, 12, _, 7],
    score: `
      D3: D4 - A4 A4 - G4 | D3: A4 - B4 A4 - - | C3: G4 - A4 G4 F4 E4 | D3: D4 - - - - - |
      D3: F4 - G4 A4 - C5 | G2: B4 - A4 G4 - - | C3: E4 F4 G4 F4 - E4 | D3: D4 - - - - - |
      D3: D5 - D5 C5 - A4 | G2: B4 - C5 D5 - - | C3: E5 - D5 C5 B4 G4 | D3: A4 - - - - - |
      F3: C5 - A4 A4 G4 F4 | G2: G4 - B4 G4 - - | A2: A4 G4 F4 E4 - C4 | D3: D4 - - - - -`,
  },
  // Hammered strings beside a fountain
  isfahan: {
    players: [dulcimer, flute],
    stepSeconds: 0.42,
    figure: [0, _, 12, _, 7, _, _, _],
    score: `
      A2: E5 E5 E5 - D5 C5 B4 - | A2: C5 B4 A4 - - - - - | D3: D5 D5 F5 - E5 D5 C5 - | E3: B4 - - - - - - - |
      D3: A4 B4 C5 D5 D5 - F5 - | A2: E5 - C5 - A4 - - - | E3: B4 C5 B4 A4 G#4 - B4 - | A2: A4 - - - - - - - |
      F3: A5 A5 A5 - F5 - C5 - | C3: G5 F5 E5 - - - - - | D3: F5 F5 E5 D5 A4 - D5 - | E3: E5 - - - - - - - |
      D3: F5 E5 D5 - D5 C5 B4 - | A2: C5 - E5 - C5 B4 A4 - | E3: G#4 - E4 - G#4 A4 B4 - | A2: A4 - - - - - - -`,
  },
  // A call in the canyon, and its echo
  petra: {
    players: [flute, chimes],
    stepSeconds: 0.58,
    figure: [0, _, _, 7, _, _],
    score: `
      E3: B4 - C5 B4 - - | E3: B3 - C4 B3 - - | D3: A4 - G4 F4 - G4 | E3: E4 - - - - - |
      A2: E5 - D5 C5 - - | A2: E4 - D4 C4 - - | F3: A4 C5 A4 G4 - F4 | E3: E4 - - - - - |
      C3: G4 - C5 E5 - - | D3: F5 - E5 D5 - A4 | F3: C5 - A4 F4 G4 F4 | E3: E4 - - - - -`,
  },
  // A lute on the river at night
  cairo: {
    players: [lute, dulcimer],
    stepSeconds: 0.4,
    figure: [0, _, _, 7, 0, _, 7, _],
    score: `
      E3: E4 - F4 G#4 A4 - - - | E3: B4 A4 G#4 F4 E4 - - - | D3: D4 - F4 - A4 - G#4 F4 | E3: E4 - - - - - - - |
      A2: A4 - B4 C5 B4 - A4 - | D3: D5 - C5 B4 A4 - - - | D3: F4 G#4 A4 - G#4 F4 D4 - | E3: E4 - - - - - - - |
      A2: E5 - - D5 C5 - D5 - | A2: E5 - C5 - A4 - - - | D3: D5 - - C5 B4 - A4 - | E3: B4 - - - - - - - |
      F3: C5 B4 A4 - C5 - A4 - | D3: A4 G#4 F4 - A4 - F4 - | D3: D4 E4 F4 G#4 F4 - - - | E3: E4 - - - - - - -`,
  },
  // Light on gold
  vault: {
    players: [chimes, zither],
    stepSeconds: 0.6,
    figure: [0, 7, 12, _, _, _],
    score: `
      F3: A4 - C5 E5 - - | G3: B4 - D5 G5 - - | F3: A5 - G5 E5 - C5 | G3: D5 - - - - - |
      A2: C5 - E5 A5 - - | E3: G5 - E5 B4 - - | F3: C5 - A4 B4 - G4 | F3: A4 - - - - - |
      D3: F5 - E5 D5 - A4 | C3: E5 - G5 C5 - - | G2: B4 - D5 G4 - B4 | C3: C5 - - - - -`,
  },
};

/** The accompaniment plays this many bars alone before each turn of the tune. */
const INTERLUDE_BARS = 2;

function hertzOf(name: string): number {
  const semitone = 'C D EF G A B'.indexOf(name.charAt(0)) + Number(name.includes('#'));
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (semitone - 9) / 12);
}

/** The notes of a piece's `number`th bar, from 0 on and without end. */
export function barOf({ players, stepSeconds, figure, score }: Piece, number: number): Note[] {
  const note = ({ ring, ...voice }: Instrument, hertz: number, step: number, steps = 1): Note => ({
    ...voice,
    hertz,
    at: step * stepSeconds,
    seconds: steps * stepSeconds + ring,
    bend: 1,
  });
  const bars = score.split('|').map((bar) => bar.trim().split(/:? /));
  const turn = bars.length + INTERLUDE_BARS;
  const index = (number % turn) - INTERLUDE_BARS;
  const [root = '', ...tune] = bars[Math.max(0, index)] ?? [];
  const player = players[Math.floor(number / turn) % 2 ? 1 : 0];

  const accompaniment = figure.flatMap((above, step) =>
    above === null ? [] : note(strings, hertzOf(root) * 2 ** (above / 12), step),
  );
  const melody = tune.flatMap((name, step) => {
    const steps = 1 + [...tune.slice(step + 1), ''].findIndex((next) => next !== '-');
    return name === '-' ? [] : note(player, hertzOf(name), step, steps);
  });
  return index < 0 ? accompaniment : [...accompaniment, ...melody];
}
