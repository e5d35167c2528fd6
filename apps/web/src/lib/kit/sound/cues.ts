/** Each partial is a multiple of the pitch and its share of the loudness. */
type Timbre = readonly (readonly [ratio: number, share: number])[];

export interface Note {
  timbre: Timbre;
  hertz: number;
  /** Seconds after the cue starts. */
  at: number;
  seconds: number;
  gain: number;
  /** The pitch at the end of the note, as a multiple of the pitch at its start. */
  bend: number;
  /** Seconds to swell, for what is blown and not struck. */
  attack?: number;
}

/** The C major pentatonic scale, with middle C at degree 0, so that overlapping notes harmonise. */
const pitch = (degree: number) =>
  261.63 * 2 ** (Math.floor(degree / 5) + ([0, 2, 4, 7, 9].at(degree % 5) ?? 0) / 12);

/** Makes an instrument, whose notes sound for `ring` seconds by default. */
const voice =
  (timbre: Timbre, ring: number, bend = 1) =>
  (degree: number, at = 0, gain = 0.25, seconds = ring): Note => ({
    timbre,
    hertz: pitch(degree),
    at,
    seconds,
    gain,
    bend,
  });

// prettier-ignore
export const [pluck, bell, gong, block, drum] = [
  voice([[1, 0.55], [2, 0.25], [3, 0.13], [4, 0.07]], 0.7),
  voice([[1, 0.75], [2.76, 0.18], [5.4, 0.07]], 0.9),
  voice([[1, 0.3], [2.01, 0.25], [2.98, 0.2], [4.2, 0.15], [5.43, 0.1]], 2.6, 0.98),
  voice([[1, 0.75], [2.4, 0.25]], 0.11, 0.9),
  voice([[1, 0.45], [1.6, 0.25], [2.3, 0.18], [3.7, 0.12]], 0.6, 0.3),
];

/** Notes one after another, `gap` seconds apart. */
export const phrase = (play: typeof pluck, degrees: number[], gap: number, at = 0, gain = 0.2) =>
  degrees.map((degree, i) => play(degree, at + i * gap, gain));

/** A long combo stays on this step; higher would be shrill. */
const TOP_STEP = 8;

export const CUES = {
  select: () => [pluck(7, 0, 0.16, 0.18)],
  link: (step: number) => {
    const degree = 4 + Math.min(step, TOP_STEP);
    // A longer combo adds voices: a third at ×3, and a drum under it at ×5.
    const voices = [
      pluck(degree, 0, 0.26),
      bell(degree + 3, 0.06, 0.16, 0.6),
      bell(degree + 5, 0.12, 0.1, 0.5),
      drum(-3, 0, 0.22, 0.25),
    ];
    return voices.slice(0, Math.max(2, Math.ceil(step / 2) + 1));
  },
  last: () => [gong(0, 0, 0.24, 1.4), ...phrase(bell, [10, 12, 13, 15], 0.05)],
  miss: () => [block(1, 0, 0.24, 0.16), block(-1, 0.09, 0.24, 0.22)],
  shuffle: () => phrase(pluck, [3, 5, 4, 7, 6, 9, 8, 10], 0.04, 0, 0.15),
  compass: () => phrase(bell, [8, 10, 13], 0.09, 0, 0.17),
  bomb: () => [
    drum(-2, 0, 0.5),
    gong(-7, 0.02, 0.2, 1),
    ...phrase(bell, [14, 12, 13], 0.06, 0.1, 0.06),
  ],
  hourglass: () => [...phrase(bell, [13, 12, 10, 8], 0.07, 0, 0.12), bell(10, 0.36, 0.2, 1.4)],
  tick: () => [block(8, 0, 0.24)],
  go: () => [gong(-5, 0, 0.26, 1.6), ...phrase(pluck, [5, 8, 10], 0.03)],
  warning: () => [block(9, 0, 0.26, 0.2), block(7, 0.16, 0.26, 0.26)],
  star: (step: number) => {
    const degree = 7 + Math.min(step, 2);
    return [pluck(degree - 5), bell(degree), bell(degree + 5, 0.07, 0.12, 1.2)];
  },
  win: () => [
    ...phrase(pluck, [3, 4, 5, 7, 8], 0.09),
    ...phrase(bell, [10, 12, 13], 0.04, 0.52, 0.15),
    gong(-5, 0.52, 0.22),
  ],
  lose: () => [...phrase(pluck, [4, 3, 2], 0.22), pluck(-1, 0.7, 0.24, 1.5)],
  treasure: () => [
    gong(-5, 0, 0.34, 3.5),
    ...phrase(pluck, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.06, 0.3, 0.14),
    ...phrase(bell, [10, 8, 9, 10, 12, 13], 0.18, 1),
    ...phrase(pluck, [0, 3, 5, 7], 0.03, 2.1, 0.14),
    bell(15, 2.1, 0.18, 2.5),
    gong(-5, 2.1, 0.22),
  ],
  notify: () => phrase(bell, [8, 10], 0.12, 0, 0.17),
} satisfies Record<string, (step: number) => Note[]>;

export type Cue = keyof typeof CUES;
