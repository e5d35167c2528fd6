import { brilliant, ridged, stepped, type Faceting } from '../facets.ts';
import { mirrored, placed, points, radial } from '../shapes.ts';
import { cut, type Design, type Palette } from '../stone.ts';

const RUBY: Palette = [0x6e0420, 0xee0c38, 0xff8a8a];
const EMERALD: Palette = [0x03472e, 0x08b450, 0x8dffae];
const SAPPHIRE: Palette = [0x08126a, 0x1050ec, 0x60ccff];
const DIAMOND: Palette = [0x4068b8, 0xace2fc, 0xeafcff];
const TOPAZ: Palette = [0xa84a00, 0xffb60a, 0xfff27a];
const AMETHYST: Palette = [0x3a0a70, 0xa42ff0, 0xf8a4ff];

/** The one stone seen from the side, so its facets are listed rather than derived. */
const profile = (): Faceting => ({
  facets: Object.entries({
    '-24,-30 -28,-9 -42,-9': 0.8,
    '-24,-30 -12,-30 -14,-9 -28,-9': 1,
    '-12,-30 0,-30 -14,-9': 0.5,
    '0,-30 14,-9 -14,-9': 0.92,
    '0,-30 24,-30 14,-9': 0.36,
    '24,-30 28,-9 14,-9': 0.8,
    '24,-30 42,-9 28,-9': 0.22,
    '-42,-9 -28,-9 0,38': 0.2,
    '-28,-9 -14,-9 0,38': 0.55,
    '-14,-9 0,-9 -7,15': 0.25,
    '0,-9 7,15 0,38 -7,15': 0.95,
    '0,-9 14,-9 7,15': 0.42,
    '14,-9 28,-9 0,38': 0.28,
    '28,-9 42,-9 0,38': 0.05,
  }).map(([corners, tone]) => ({ corners: points(corners), tone })),
});

export const XIAN: readonly Design[] = [
  // Heart
  {
    pieces: [
      cut(RUBY, mirrored('0,-21 9,-32 21,-35 33,-30 40,-18 38,-2 29,13 16,26 0,39'), brilliant, {
        spine: [[0, 1]],
      }),
    ],
    glint: [-19, -19],
  },
  // Emerald cut
  {
    pieces: [
      cut(EMERALD, points('-17,-39 17,-39 29,-27 29,27 17,39 -17,39 -29,27 -29,-27'), stepped, {
        spine: points('0,-9 0,9'),
      }),
    ],
    glint: [-14, -22],
  },
  // Drop
  {
    pieces: [
      cut(SAPPHIRE, mirrored('0,-42 11,-28 21,-14 28,0 31,13 28,26 21,35 11,40 0,41'), brilliant, {
        spine: [[0, 11]],
      }),
    ],
    glint: [-12, -3],
  },
  // Brilliant, in profile
  { pieces: [cut(DIAMOND, mirrored('0,-30 24,-30 42,-9 0,38'), profile)], glint: [-17, -17] },
  // Star
  { pieces: [cut(TOPAZ, placed(radial(10, 44, 23), 0, 0, 4), ridged)], glint: [-8, -12] },
  // Triangle
  {
    pieces: [
      cut(AMETHYST, mirrored('0,-38 13,-23 24,-6 34,12 41,30 21,34 0,35'), brilliant, {
        spine: [[0, 9]],
      }),
    ],
    glint: [-7, -10],
  },
];
