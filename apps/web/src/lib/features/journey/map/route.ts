/** A centre on `static/scenes/map.svg`, in its viewBox units. The road is drawn to match. */
interface Spot {
  x: number;
  y: number;
}

export const MAP_SIZE = { width: 600, height: 4160 };

/** One stop per level, from the bottom of the map to the top. */
export const LEVEL_STOPS: readonly Spot[] = [
  // Xi'an
  { x: 120, y: 4030 },
  { x: 285, y: 4010 },
  { x: 445, y: 3960 },
  { x: 508, y: 3800 },
  { x: 462, y: 3635 },
  // Dunhuang
  { x: 480, y: 3450 },
  { x: 315, y: 3430 },
  { x: 155, y: 3380 },
  { x: 92, y: 3220 },
  { x: 138, y: 3055 },
  // Samarkand
  { x: 120, y: 2870 },
  { x: 285, y: 2850 },
  { x: 445, y: 2800 },
  { x: 508, y: 2640 },
  { x: 462, y: 2475 },
  // Isfahan
  { x: 480, y: 2290 },
  { x: 315, y: 2270 },
  { x: 155, y: 2220 },
  { x: 92, y: 2060 },
  { x: 138, y: 1895 },
  // Petra
  { x: 120, y: 1710 },
  { x: 285, y: 1690 },
  { x: 445, y: 1640 },
  { x: 508, y: 1480 },
  { x: 462, y: 1315 },
  // Cairo
  { x: 480, y: 1130 },
  { x: 315, y: 1110 },
  { x: 155, y: 1060 },
  { x: 92, y: 900 },
  { x: 138, y: 735 },
  // The lost vault
  { x: 300, y: 565 },
];

/** Where each place's name banner sits, clear of its landmark and of the road. */
export const BANNER_SPOTS: readonly Spot[] = [
  { x: 285, y: 3857 },
  { x: 395, y: 3277 },
  { x: 205, y: 2697 },
  { x: 395, y: 2117 },
  { x: 205, y: 1537 },
  { x: 395, y: 957 },
  { x: 300, y: 130 },
];

/** The vault's door, where the chest stands once it is won. */
export const CHEST_SPOT: Spot = { x: 300, y: 400 };

/** CSS custom properties for a spot's position, as percentages of the map's size. */
export const placing = ({ x, y }: Spot): string =>
  `--x: ${(100 * x) / MAP_SIZE.width}%; --y: ${(100 * y) / MAP_SIZE.height}%`;
