import { brilliant, ridged, stepped } from '../facets.ts';
import { bothSides, disc, mirrored, placed, points, radial } from '../shapes.ts';
import { cut, GOLD, JET, polished, type Design, type Palette, type Piece } from '../stone.ts';

const CHRYSOCOLLA: Palette = [0x033c50, 0x089ca4, 0x78ffd0];
const HELIODOR: Palette = [0x985400, 0xf5bc08, 0xfff478];
const JASPER: Palette = [0x5c0a08, 0xd42818, 0xff9468];
const AZURITE: Palette = [0x06125e, 0x1440d0, 0x50b0ff];
const IVORY: Palette = [0x9a94b8, 0xf4f0f8, 0xffffff];
const ALEXANDRITE: Palette = [0x40085c, 0xb020b4, 0xff9ce0];

const LEGS = ['18,-14 30,-34 37,-30 29,-6', '22,0 41,2 41,10 22,10', '20,18 35,24 37,39 30,39'];
const ARMS = [mirrored('0,4 7,4 14,42 0,42'), ...bothSides(points('0,1 36,-5 36,18 0,12'))];

function terrace(top: number, halfWidth: number): Piece {
  const outline = mirrored(
    `0,${top} ${halfWidth - 4},${top} ${halfWidth},${top + 19} 0,${top + 19}`,
  );
  const spine = points(`${13 - halfWidth},${top + 9} 0,${top + 9} ${halfWidth - 13},${top + 9}`);
  return cut(HELIODOR, outline, brilliant, { spine });
}

export const CAIRO: readonly Design[] = [
  // Scarab
  {
    pieces: [
      ...LEGS.map(points)
        .flatMap(bothSides)
        .map((leg) => cut(GOLD, leg, ridged)),
      polished(GOLD, disc(14, 0, -26)),
      ...bothSides(points('0,-8 25,-10 27,8 23,25 12,37 0,41')).map((wing) =>
        cut(CHRYSOCOLLA, wing, stepped),
      ),
      cut(CHRYSOCOLLA, mirrored('0,-25 16,-22 25,-10 0,-6'), ridged),
    ],
    glint: [-13, -4],
  },
  // Step pyramid
  {
    pieces: [
      terrace(19, 42),
      terrace(0, 31),
      terrace(-19, 20),
      cut(AZURITE, mirrored('0,-41 13,-19 0,-19'), ridged),
    ],
    glint: [-13, -10],
  },
  // Ankh
  {
    pieces: [
      ...ARMS.map((arm) => cut(JASPER, arm, ridged)),
      cut(
        JASPER,
        [
          ...mirrored('0,-43 15,-39 23,-26 18,-10 0,6'),
          ...points('0,-43 0,-32 -8,-30 -11,-23 0,-9 11,-23 8,-30 0,-32'),
        ],
        ridged,
        { spine: mirrored('0,-38 11,-35 17,-24 0,-2') },
      ),
      polished(GOLD, disc(8, 0, 6)),
    ],
    glint: [-14, -32],
  },
  // Eye
  {
    pieces: [
      cut(GOLD, mirrored('0,-30 16,-27 31,-16 43,0 31,16 16,27 0,30'), ridged),
      polished(IVORY, mirrored('0,-25 20,-18 36,0 36,0 20,18 0,25')),
      cut(AZURITE, disc(21), brilliant),
      polished(JET, disc(8)),
    ],
    glint: [-10, -11],
  },
  // Crown
  {
    pieces: [
      cut(ALEXANDRITE, mirrored('0,-32 15,-4 37,-23 30,24 0,24'), ridged, {
        spine: points('-20,10 0,6 20,10'),
      }),
      cut(GOLD, points('-31,23 31,23 31,36 -31,36'), ridged, { spine: points('-25,29 25,29') }),
      cut(CHRYSOCOLLA, placed(radial(4, 12, 9), 0, 0, 7), ridged),
      ...points('-36,-24 0,-33 36,-24').map(([x, y]) => polished(GOLD, disc(6.5, x, y))),
    ],
    glint: [-14, 4],
  },
];
