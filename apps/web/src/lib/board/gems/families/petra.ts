import { brilliant, ridged, stepped } from '../facets.ts';
import { bothSides, fill, mirrored, placed, points, stroke } from '../shapes.ts';
import { cut, GOLD, polished, type Design, type Palette, type Piece } from '../stone.ts';

const CELESTINE: Palette = [0x244c9c, 0x70b0f5, 0xe0f6ff];
const AGATE: Palette = [0x560c08, 0xbc3820, 0xff9460];
const TIGERS_EYE: Palette = [0x1c0a02, 0x5c2c08, 0xb87018];
const TOURMALINE_RIND: Palette = [0x034020, 0x14984a, 0x90f590];
const TOURMALINE: Palette = [0xb81454, 0xff5c92, 0xffd0dc];
const MALACHITE: Palette = [0x02241e, 0x06704c, 0x44e498];
const IOLITE: Palette = [0x2a1078, 0x7448e8, 0xd0bcff];

function crystal(turn: number, halfWidth: number, length: number): Piece {
  const outline = mirrored(`0,${-length} ${halfWidth},${14 - length} ${halfWidth * 0.7},0 0,3`);
  const spine = placed(points(`0,${20 - length} 0,-6`), turn, turn / 4, 35);
  return cut(CELESTINE, placed(outline, turn, turn / 4, 35), ridged, { spine });
}

export const PETRA: readonly Design[] = [
  // Crystal cluster
  { pieces: [crystal(-30, 11, 60), crystal(32, 11, 54), crystal(0, 15, 77)], glint: [-5, -24] },
  // Ammonite
  {
    pieces: [
      cut(
        AGATE,
        points(
          '-2,-38 18,-33 32,-19 37,0 34,14 41,36 20,38 0,39 -20,33 -34,19 -39,0 -34,-19 -20,-33',
        ),
        ridged,
        {
          inlay: stroke(
            'M-1 2C-9-3-2-13 7-10 22-4 17 18 0 19-28 19-30-18-6-25 14-30 31-14 31 4',
            '#fff0dc',
            5.5,
          ),
        },
      ),
    ],
    glint: [-22, -20],
  },
  // Slit cabochon
  {
    pieces: [
      cut(GOLD, mirrored('0,-43 14,-39 26,-26 33,-8 34,10 28,28 16,39 0,42'), ridged),
      polished(
        TIGERS_EYE,
        mirrored('0,-38 16,-33 28,-10 28,17 17,34 0,37'),
        fill('M0-40Q26 0 0 40-26 0 0-40', '#f5a820', 0.6) +
          fill('M0-40Q11 0 0 40-11 0 0-40', '#fff2b0'),
      ),
    ],
    glint: [-14, -22],
  },
  // Watermelon slice
  {
    pieces: [
      cut(TOURMALINE_RIND, mirrored('0,-24 42,-24 41,-4 33,15 18,28 0,32'), ridged, {
        spine: [[0, -8]],
      }),
      cut(TOURMALINE, mirrored('0,-24 32,-24 31,-8 24,6 13,16 0,19'), brilliant),
    ],
    glint: [-22, -16],
  },
  // Arch
  {
    pieces: [
      cut(MALACHITE, mirrored('0,-39 19,-35 33,-22 38,-2 35,26 13,26 15,-1 10,-11 0,-15'), ridged, {
        spine: points('-24,20 -26,-1 -22,-15 -14,-23 0,-27 14,-23 22,-15 26,-1 24,20'),
      }),
      ...bothSides(points('10,23 39,23 39,38 10,38')).map((foot) => cut(GOLD, foot, stepped)),
    ],
    glint: [-22, -22],
  },
  // Bolt
  {
    pieces: [
      cut(IOLITE, points('-12,-41 27,-41 13,-15 36,-15 -17,42 -8,11 -34,11'), ridged, {
        spine: points('3,-29 -11,-2 7,-2 -4,19'),
      }),
    ],
    glint: [-5, -22],
  },
];
