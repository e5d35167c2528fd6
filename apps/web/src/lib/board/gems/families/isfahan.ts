import { brilliant, ridged, stepped } from '../facets.ts';
import { bothSides, disc, mirrored, placed, points, stroke } from '../shapes.ts';
import { cut, GOLD, JET, polished, type Design, type Palette } from '../stone.ts';

const AQUAMARINE: Palette = [0x04407c, 0x089ce4, 0xa8f8ff];
const KUNZITE: Palette = [0x70108c, 0xe048dc, 0xffc8fa];
const TSAVORITE: Palette = [0x03401c, 0x159c34, 0x8cf06a];
const SPINEL: Palette = [0x7a0620, 0xf52a3c, 0xffa878];
const AMBER: Palette = [0x7a2c00, 0xf08206, 0xffdc50];

const WINGS = ['2,2 24,4 35,16 33,30 22,36 9,28', '2,-6 14,-26 30,-36 41,-32 40,-12 28,2 14,4 4,3'];
const FINS = [
  '14,0 30,-22 42,-26 36,0 42,26 30,22',
  '-18,-22 0,-38 12,-34 8,-12',
  '-14,22 6,14 10,34 0,36',
];

export const ISFAHAN: readonly Design[] = [
  // Lozenge
  { pieces: [cut(AQUAMARINE, mirrored('0,-43 34,0 0,43'), stepped)], glint: [-9, -12] },
  // Butterfly
  {
    pieces: [
      ...WINGS.map(points)
        .flatMap(bothSides)
        .map((wing) => cut(KUNZITE, wing, brilliant)),
      polished(GOLD, mirrored('0,-24 6,-16 5,10 0,30')),
    ],
    glint: [-27, -22],
  },
  // Clover
  {
    pieces: [
      cut(GOLD, points('-3,-2 3,-2 10,41 -10,41'), ridged),
      ...points('-21,9 21,9 0,-20').map(([x, y]) => cut(TSAVORITE, disc(21, x, y), brilliant)),
    ],
    glint: [-8, -28],
  },
  // Goldfish
  {
    pieces: [
      ...FINS.map((fin) => cut(GOLD, points(fin), ridged)),
      cut(
        SPINEL,
        placed(mirrored('0,-33 13,-28 23,-16 26,0 22,14 12,26 0,33'), -90, -10),
        brilliant,
      ),
      polished(JET, disc(5, -28, -4)),
    ],
    glint: [-15, -15],
  },
  // Banded shield
  {
    pieces: [
      cut(JET, mirrored('0,-40 16,-33 34,-33 34,0 28,18 16,32 0,42'), stepped, {
        inlay: stroke('M-40-12 0 12 40-12', '#f4f0ff', 10, 0.92),
      }),
    ],
    glint: [-20, -22],
  },
  // Gourd
  {
    pieces: [
      cut(AMBER, disc(19, 0, -23), brilliant),
      cut(AMBER, mirrored('0,-10 15,-7 26,2 31,15 28,29 17,39 0,42'), brilliant),
      cut(SPINEL, points('-16,-12 16,-12 16,-3 -16,-3'), ridged, { spine: points('-11,-8 11,-8') }),
    ],
    glint: [-9, -27],
  },
];
