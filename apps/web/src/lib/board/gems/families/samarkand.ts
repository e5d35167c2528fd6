import { brilliant, ridged, stepped } from '../facets.ts';
import { disc, mirrored, placed, points, radial } from '../shapes.ts';
import { cut, GOLD, polished, type Design, type Palette } from '../stone.ts';

const TURQUOISE: Palette = [0x04505e, 0x0cb8c4, 0x90fff0];
const GARNET: Palette = [0x28020e, 0x8c0a30, 0xf04860];
const SUNRAY: Palette = [0x983c00, 0xff9408, 0xffe060];
const CITRINE: Palette = [0xd89a00, 0xffe84c, 0xffffd8];
const TANZANITE: Palette = [0x1c0e70, 0x5236e0, 0xb0a0ff];
const PERIDOT: Palette = [0x285a04, 0x80cc0c, 0xecff80];
const NACRE: Palette = [0x2c0c3c, 0x702c78, 0xd878b8];
const PEARL: Palette = [0xb49cc4, 0xfaf0f4, 0xffffff];

export const SAMARKAND: readonly Design[] = [
  // Dome
  {
    pieces: [
      cut(TURQUOISE, mirrored('0,-43 7,-31 22,-23 34,-11 37,3 32,16 24,24 0,24'), brilliant, {
        spine: [[0, 2]],
      }),
      cut(GOLD, points('-28,24 28,24 28,38 -28,38'), ridged, { spine: points('-21,31 21,31') }),
    ],
    glint: [-15, -12],
  },
  // Hexagon
  { pieces: [cut(GARNET, placed(radial(6, 42), 30), stepped)], glint: [-12, -19] },
  // Sun
  {
    pieces: [cut(SUNRAY, radial(24, 43, 28), ridged), cut(CITRINE, radial(12, 22), brilliant)],
    glint: [-10, -12],
  },
  // Spark
  {
    pieces: [
      cut(TANZANITE, placed(radial(8, 53, 21), 45), ridged),
      cut(PEARL, radial(4, 13), ridged),
    ],
    glint: [-13, -14],
  },
  // Leaf
  {
    pieces: [
      cut(PERIDOT, placed(mirrored('0,-52 12,-36 20,-19 23,0 20,19 12,36 0,52'), 45), brilliant, {
        spine: points('6,-6 0,0 -6,6'),
      }),
    ],
    glint: [-8, -16],
  },
  // Pearl in its shell
  {
    pieces: [
      cut(NACRE, mirrored('0,-41 10,-34 22,-36 27,-25 38,-20 35,-8 40,2 26,22 0,22'), ridged, {
        spine: [[0, 12]],
      }),
      cut(GOLD, mirrored('0,12 41,12 34,28 19,37 0,40'), ridged, {
        spine: points('-16,22 0,22 16,22'),
      }),
      polished(PEARL, disc(24, 0, 4)),
    ],
    glint: [-11, -8],
  },
];
