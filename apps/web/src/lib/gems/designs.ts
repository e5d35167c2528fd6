import { brilliant, ridged, stepped, type Faceting } from './facets.ts';
import { flipped, mirrored, placed, points, polygon, radial } from './outline.ts';
import type { Outline, Point } from './outline.ts';
import { cut, polished, type Palette, type Piece } from './stone.ts';
import { fill, stroke } from './svg.ts';

const GOLD: Palette = [0x8a4a08, 0xf0b42c, 0xfff0a0];
const JET: Palette = [0x08070f, 0x24223a, 0x77779c];

const disc = (radius: number, x = 0, y = 0) => placed(radial(12, radius), 0, x, y);
const pair = (right: Outline) => [right, flipped(right)];
const around = (count: number, outline: Outline, start = 0, dy = 0) =>
  Array.from({ length: count }, (_, i) => placed(outline, start + (360 * i) / count, 0, dy));

/** The one stone seen from the side, so its facets are listed rather than derived. */
const profile = (): Faceting => ({
  facets: Object.entries({
    '-24,-30 -28,-9 -42,-9': 0.8,
    '-24,-30 -12,-30 -14,-9 -28,-9': 1,
    '-12,-30 0,-30 -14,-9': 0.62,
    '0,-30 14,-9 -14,-9': 0.92,
    '0,-30 24,-30 14,-9': 0.55,
    '24,-30 28,-9 14,-9': 0.8,
    '24,-30 42,-9 28,-9': 0.35,
    '-42,-9 -28,-9 0,38': 0.35,
    '-28,-9 -14,-9 0,38': 0.65,
    '-14,-9 0,-9 -7,15': 0.45,
    '0,-9 7,15 0,38 -7,15': 0.95,
    '0,-9 14,-9 7,15': 0.6,
    '14,-9 28,-9 0,38': 0.4,
    '28,-9 42,-9 0,38': 0.16,
  }).map(([corners, tone]) => ({ corners: points(corners), tone })),
});

const prism = (half: number, length: number) =>
  mirrored(`0,${-length} ${half},${14 - length} ${half * 0.7},0 0,3`);

type Design = readonly [glint: Point, ...pieces: Piece[]];

/** In gem order. Each has its own silhouette, so that colour is never the only clue. */
// prettier-ignore
export const DESIGNS: readonly Design[] = [
  // Xi'an. Ruby heart, emerald, sapphire drop, diamond, topaz star, amethyst trillion.
  [[-19, -19], cut([0x6e0420, 0xe8123c, 0xff8a8a], mirrored('0,-21 9,-32 21,-35 33,-30 40,-18 38,-2 29,13 16,26 0,39'), brilliant, { spine: [[0, 1]] })],
  [[-14, -22], cut([0x03472e, 0x0bb558, 0x8dffae], points('-17,-39 17,-39 29,-27 29,27 17,39 -17,39 -29,27 -29,-27'), stepped, { spine: points('0,-9 0,9') })],
  [[-12, -3], cut([0x0a1678, 0x1558f0, 0x6fd4ff], mirrored('0,-42 11,-28 21,-14 28,0 31,13 28,26 21,35 11,40 0,41'), brilliant, { spine: [[0, 11]] })],
  [[-22, -24], cut([0x3f62a8, 0x9fd6f5, 0xeafcff], mirrored('0,-30 24,-30 42,-9 0,38'), profile)],
  [[-8, -12], cut([0xa84a00, 0xffb60a, 0xfff27a], placed(radial(10, 43, 22), 0, 0, 4), ridged)],
  [[-7, -10], cut([0x3a0a70, 0x9b2fe8, 0xf09cff], mirrored('0,-38 13,-23 24,-6 34,12 41,30 21,34 0,35'), brilliant, { spine: [[0, 9]] })],

  // Dunhuang. Jade ring, moonstone crescent, carnelian flame, quartz blossom, lapis seal, fluorite fan.
  [[-21, -21], cut([0x0b5a44, 0x35bf86, 0xc4ffd8], [...radial(16, 40), [0, -40], [0, -17], ...flipped(radial(16, 17))], ridged, { spine: radial(16, 28.5) })],
  [[-24, -14], cut([0x4a58b0, 0xa6c0fa, 0xf0f8ff], points('12,-39 0,-27 -6,-12 -3,4 8,15 23,18 39,12 31,28 16,38 -2,40 -20,34 -33,21 -38,3 -35,-15 -24,-30 -7,-39'), ridged, { spine: points('-4,-33 -15,-27 -21,-13 -18,12 -10,20 3,27 19,28 30,20') })],
  [[-12, 2], cut([0x8c1400, 0xff5a0f, 0xffd060], points('4,-43 15,-26 17,-10 30,-22 36,0 35,18 24,34 0,41 -24,34 -35,18 -35,2 -27,-15 -17,-4 -13,-25'), stepped, { spine: [[0, 17]] })],
  [[-14, -20], ...around(5, mirrored('0,-42 12,-38 17,-26 11,-12 0,-2'), 0, 2).map((petal) => cut([0xb02a6c, 0xff86b8, 0xffe0ee], petal, brilliant)), polished(GOLD, disc(10, 0, 2))],
  [[-24, -24], cut([0x080e52, 0x1c30b4, 0x5a86ff], points('-31,-36 31,-36 36,-31 36,31 31,36 -31,36 -36,31 -36,-31'), stepped), cut(GOLD, radial(8, 22, 8), ridged)],
  [[-16, -20], ...[-40, 40, -20, 20, 0].map((turn) => cut([0x4a1c8c, 0x9a62e6, 0x9ff5ec], placed(mirrored(`0,${Math.abs(turn) / 5 - 66} 10,${Math.abs(turn) / 4 - 59} 0,0`), turn, 0, 29), ridged)), polished(GOLD, disc(10, 0, 28))],

  // Samarkand. Turquoise dome, garnet hexagon, citrine sun, tanzanite spark, peridot leaf, pearls.
  [[-15, -12], cut([0x04606e, 0x14c4cc, 0xa8fff0], mirrored('0,-43 7,-31 22,-23 34,-11 37,3 32,16 24,24 0,24'), brilliant, { spine: [[0, 2]] }), cut(GOLD, points('-28,24 28,24 28,38 -28,38'), ridged, { spine: points('-21,31 21,31') })],
  [[-12, -19], cut([0x30030f, 0x960c2c, 0xf5505a], placed(radial(6, 42), 30), stepped)],
  [[-10, -12], cut([0xb05a00, 0xffa412, 0xffe870], radial(24, 43, 28), ridged), cut([0xc98a00, 0xffe033, 0xffffc0], radial(12, 22), brilliant)],
  [[-8, -9], cut([0x1c0e70, 0x5a3ce8, 0xb8a8ff], radial(8, 44, 18), ridged)],
  [[-8, -16], cut([0x356a04, 0x8fd614, 0xf0ff8c], placed(mirrored('0,-51 13,-36 21,-19 24,0 21,19 13,36 0,51'), 45), brilliant, { spine: points('6,-6 0,0 -6,6') })],
  [[-8, -27], ...points('0,-18 -20,17 20,17').map(([x, y]) => polished([0x8a6f9c, 0xeadce8, 0xffffff], disc(21.5, x, y))), cut(GOLD, placed(radial(6, 7), 0, 0, 5), ridged)],

  // Isfahan. Aquamarine lozenge, kunzite butterfly, tsavorite clover, spinel tulip, onyx shield, amber gourd.
  [[-9, -12], cut([0x0a64a0, 0x3cc6f5, 0xd0fcff], mirrored('0,-43 31,0 0,43'), stepped)],
  [[-27, -22], ...[...pair(points('2,2 24,4 35,16 33,30 22,36 9,28')), ...pair(points('2,-6 14,-26 30,-36 41,-32 40,-12 28,2 14,4 4,3'))].map((wing) => cut([0x8a1c94, 0xee62dc, 0xffd4fa], wing, brilliant)), polished(GOLD, mirrored('0,-24 6,-16 5,10 0,30'))],
  [[-8, -28], cut(GOLD, points('-3,5 3,5 10,41 -10,41'), ridged), ...points('-22,9 22,9 0,-21').map(([x, y]) => cut([0x03401c, 0x159c34, 0x8cf06a], disc(20, x, y), brilliant))],
  [[-20, -8], cut([0x7a0620, 0xf02a48, 0xffa090], mirrored('0,-41 15,-22 12,14 0,22'), ridged), ...pair(points('36,-33 35,0 28,18 14,28 -3,28 -2,6 12,-16')).map((petal) => cut([0x7a0620, 0xf02a48, 0xffa090], petal, ridged)), cut(GOLD, mirrored('0,22 15,29 4,42 0,42'), ridged)],
  [[-20, -22], cut(JET, mirrored('0,-40 16,-33 34,-33 34,0 28,18 16,32 0,42'), stepped, { inlay: stroke('M-40-12 0 12 40-12', '#f4f0ff', 10, 0.92) })],
  [[-9, -24], polished([0x8a3400, 0xf58a0a, 0xffe060], mirrored('0,-43 14,-39 20,-24 9,-9 29,2 34,22 21,40 0,43'), fill(polygon(placed(radial(8, 11, 4), 20, 4, 19)), '#8a3400', 0.5)), polished([0x6e0420, 0xd8202c, 0xff8a6a], mirrored('0,-13 17,-13 17,-4 0,-4'))],

  // Petra. Celestine cluster, agate slice, tiger's eye, tourmaline wedge, malachite hourglass, iolite bolt.
  [[-5, -24], ...[[-30, 10, 58], [32, 10, 54], [0, 14, 78]].map(([turn = 0, half = 0, length = 0]) => cut([0x2c5ca8, 0x84bcf5, 0xe6f8ff], placed(prism(half, length), turn, turn / 4, 35), ridged, { spine: placed([[0, 20 - length], [0, -6]], turn, turn / 4, 35) }))],
  [[-20, -20], polished([0x6a1408, 0xd0482a, 0xff9a66], radial(12, 41), stroke(polygon(placed(radial(18, 28, 29, 27), 0)), '#fff0dc', 5.5) + stroke(polygon(radial(14, 15, 16)), '#fff0dc', 5)), cut([0x40080a, 0x8c1c1c, 0xf06a50], radial(6, 8), ridged)],
  [[-14, -22], polished([0x2a1204, 0x7a4210, 0xc88a28], mirrored('0,-43 19,-36 31,-10 32,18 19,38 0,43'), fill('M0-44Q26 0 0 44-26 0 0-44', '#f5a820', 0.7) + fill('M0-44Q12 0 0 44-12 0 0-44', '#fff2b0'))],
  [[-24, -12], cut([0x04522c, 0x20b058, 0xa8ffa0], mirrored('0,-20 42,-20 40,-2 30,15 16,24 0,27'), ridged, { spine: [[0, -8]] }), cut([0xa00c48, 0xff4c86, 0xffc4d0], mirrored('0,-20 31,-20 29,-6 22,6 12,13 0,16'), brilliant)],
  [[-18, -28], cut([0x02382c, 0x0a9470, 0x6cf0bc], mirrored('0,-38 33,-38 31,-26 10,0 31,26 33,38 0,38'), stepped, { spine: points('0,-22 0,22'), inlay: stroke('M-40-34Q0-12 40-34M-40-20Q0 0 40-20M-40 20Q0 0 40 20M-40 34Q0 12 40 34', '#02382c', 3, 0.5) })],
  [[-8, -22], cut([0x2a1078, 0x7448e8, 0xd0bcff], points('-8,-42 24,-42 11,-13 33,-13 -16,43 -6,8 -30,8'), ridged, { spine: points('4,-31 -9,-3 7,-2 -5,21') })],

  // Cairo. Chrysocolla scarab, heliodor pyramid, jasper ankh, azurite eye, alexandrite crown.
  [[-13, -4], ...['18,-14 30,-34 37,-30 29,-6', '22,0 41,2 41,10 22,10', '20,18 35,24 37,39 30,39'].flatMap((leg) => pair(points(leg))).map((leg) => cut(GOLD, leg, ridged)), polished(GOLD, disc(14, 0, -26)), ...pair(points('0,-8 25,-10 27,8 23,25 12,37 0,41')).map((wing) => cut([0x034a58, 0x0aaca4, 0x8cffd8], wing, stepped)), cut([0x034a58, 0x0aaca4, 0x8cffd8], mirrored('0,-25 16,-22 25,-10 0,-6'), ridged)],
  [[-6, -24], ...[[42, 18], [29, -1], [16, -20]].map(([half = 0, top = 0]) => cut([0x9a6a00, 0xf5d022, 0xffffa8], mirrored(`0,${top} ${half - 3},${top} ${half},${top + 19} 0,${top + 19}`), stepped, { spine: [[9 - half, top + 9], [0, top + 9], [half - 9, top + 9]] })), cut([0x9a6a00, 0xf5d022, 0xffffa8], mirrored('0,-38 10,-20 0,-20'), ridged)],
  [[-11, -32], ...[mirrored('0,2 6,2 12,42 0,42'), ...pair(points('0,-3 34,-8 34,12 0,7'))].map((arm) => cut([0x5c0a08, 0xcc2c1c, 0xff9468], arm, ridged)), cut([0x5c0a08, 0xcc2c1c, 0xff9468], points('0,-43 13,-39 19,-27 15,-12 0,2 -15,-12 -19,-27 -13,-39 0,-43 0,-33 -6,-31 -8,-25 0,-13 8,-25 6,-31 0,-33'), ridged, { spine: points('0,-38 10,-35 13,-25 0,-6 -13,-25 -10,-35') }), polished(GOLD, disc(7, 0, 2))],
  [[-9, -10], cut(GOLD, mirrored('0,-28 16,-25 31,-15 44,0 31,15 16,25 0,28'), ridged), polished([0x9a94b8, 0xf4f0f8, 0xffffff], mirrored('0,-23 20,-17 36,0 36,0 20,17 0,23')), cut([0x06125e, 0x1440d0, 0x50b0ff], radial(12, 20), brilliant), polished(JET, disc(8))],
  [[-14, 0], cut([0x40085c, 0xa824b0, 0x7cf0e0], mirrored('0,-32 15,-4 37,-23 30,24 0,24'), ridged, { spine: points('-20,10 0,6 20,10') }), cut(GOLD, points('-31,23 31,23 31,36 -31,36'), ridged, { spine: points('-25,29 25,29') }), ...points('-36,-24 0,-33 36,-24').map(([x, y]) => polished(GOLD, disc(6.5, x, y)))],
];
