import { brilliant, ridged, stepped } from '../facets.ts';
import { disc, mirrored, placed, points, radial } from '../shapes.ts';
import { cut, GOLD, polished, type Design, type Palette, type Piece } from '../stone.ts';

const JADE: Palette = [0x08543c, 0x38c888, 0xc8ffdc];
const MOONSTONE: Palette = [0x3c48a8, 0x9cb8fa, 0xf0f8ff];
const CARNELIAN: Palette = [0x8c1400, 0xff500a, 0xffb848];
const EMBER: Palette = [0xe88a00, 0xffe45c, 0xffffe0];
const ROSE_QUARTZ: Palette = [0xb02a6c, 0xff86b8, 0xffe0ee];
const LAPIS: Palette = [0x080e52, 0x1c30b4, 0x5a86ff];
const FLUORITE: Palette = [0x3a1080, 0x8a4ce0, 0x7cf5e6];

const PETAL = mirrored('0,-42 12,-38 17,-26 11,-12 0,-2');

function fanRib(turn: number): Piece {
  const length = 71 - Math.abs(turn) / 6;
  return cut(FLUORITE, placed(mirrored(`0,${-length} 13,${9 - length} 0,0`), turn, 0, 31), ridged);
}

export const DUNHUANG: readonly Design[] = [
  // Ring: round the outside, then back round the hole
  {
    pieces: [
      cut(JADE, [...radial(16, 41), [0, -41], [0, -16], ...[...radial(16, 16)].reverse()], ridged, {
        spine: radial(16, 28.5),
      }),
    ],
    glint: [-21, -21],
  },
  // Crescent
  {
    pieces: [
      cut(
        MOONSTONE,
        points(
          '12,-39 0,-27 -6,-12 -3,4 8,15 23,18 39,12 31,28 16,38 -2,40 -20,34 -33,21 -38,3 -35,-15 -24,-30 -7,-39',
        ),
        ridged,
        { spine: points('-4,-33 -15,-27 -21,-13 -18,12 -10,20 3,27 19,28 30,20') },
      ),
    ],
    glint: [-24, -14],
  },
  // Flame
  {
    pieces: [
      cut(
        CARNELIAN,
        points(
          '4,-43 15,-26 15,-7 34,-26 38,0 35,18 24,34 0,41 -24,34 -35,18 -38,2 -33,-20 -16,-2 -13,-25',
        ),
        ridged,
        { spine: points('2,-14 0,20 27,2 -27,5') },
      ),
      cut(EMBER, mirrored('0,-5 9,8 15,20 11,30 0,34'), brilliant),
    ],
    glint: [-4, -18],
  },
  // Blossom
  {
    pieces: [
      ...[0, 72, 144, 216, 288].map((turn) =>
        cut(ROSE_QUARTZ, placed(PETAL, turn, 0, 2), brilliant),
      ),
      polished(GOLD, disc(10, 0, 2)),
    ],
    glint: [-14, -20],
  },
  // Square seal
  {
    pieces: [
      cut(LAPIS, points('-31,-36 31,-36 36,-31 36,31 31,36 -31,36 -36,31 -36,-31'), stepped),
      cut(GOLD, radial(8, 24, 9), ridged),
    ],
    glint: [-24, -24],
  },
  // Fan
  {
    pieces: [...[-37, 37, -19, 19, 0].map(fanRib), polished(GOLD, disc(11, 0, 29))],
    glint: [-16, -20],
  },
];
