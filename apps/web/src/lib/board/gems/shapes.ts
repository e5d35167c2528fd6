export const fill = (path: string, paint: string, opacity = 1): string =>
  `<path d='${path}' fill='${paint}' opacity='${opacity}'/>`;

export const stroke = (path: string, paint: string, width: number, opacity = 1): string =>
  `<path d='${path}' fill='none' stroke='${paint}' stroke-width='${width}' opacity='${opacity}'/>`;

export const group = (transform: string, content: string): string =>
  `<g transform='${transform}'>${content}</g>`;

const stops = (colours: string[]) =>
  colours.map((c, i) => `<stop offset='${i / (colours.length - 1)}' stop-color='${c}'/>`).join('');

/** Runs from the lit corner, top left, to the far one. */
export const linearGradient = (id: string, ...colours: string[]): string =>
  `<linearGradient id='${id}' x1='.2' x2='.8' y2='1'>${stops(colours)}</linearGradient>`;

/** Centred where light that entered from the top left gathers inside a stone. */
export const radialGradient = (id: string, ...colours: string[]): string =>
  `<radialGradient id='${id}' cx='.62' cy='.72' r='.75'>${stops(colours)}</radialGradient>`;

export const dataUrl = (content: string): string =>
  'data:image/svg+xml,' +
  encodeURIComponent(
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100' stroke-linejoin='round' stroke-linecap='round'>${content}</svg>`,
  );

/** Gems are drawn around the origin, within about 42 units of it; y grows downwards. */
export type Point = readonly [x: number, y: number];
export type Outline = readonly Point[];

/** Reads points written as `x,y x,y`. Outlines run clockwise. */
export const points = (text: string): Outline =>
  text.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x, y];
  });

const flipped = (outline: Outline): Outline => outline.map(([x, y]): Point => [-x, y]).reverse();

/** Completes an outline from its right half, which starts and ends on the vertical axis. */
export function mirrored(half: string): Outline {
  const right = points(half);
  return [...right, ...flipped(right.slice(1, -1))];
}

/** Corners evenly spread clockwise from the top, at distances that cycle through `radii`. */
export const radial = (corners: number, ...radii: number[]): Outline =>
  Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    const radius = radii[i % radii.length] ?? 0;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

/** Turns an outline clockwise about the origin, then moves it. */
export function placed(outline: Outline, degrees: number, dx = 0, dy = 0): Outline {
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  return outline.map(([x, y]) => [x * cos - y * sin + dx, x * sin + y * cos + dy]);
}

export const disc = (radius: number, x = 0, y = 0): Outline => placed(radial(12, radius), 0, x, y);

export const bothSides = (right: Outline): Outline[] => [right, flipped(right)];

/** The corner at `index`, which wraps around. */
export const corner = (outline: Outline, index: number): Point =>
  outline.at(index % outline.length) ?? [0, 0];

export const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

export const middle = (outline: Outline): Point =>
  outline.reduce((mean, point, i) => between(mean, point, 1 / (i + 1)));

export function nearest(candidates: Outline, [x, y]: Point): Point {
  const distance = (point: Point) => Math.hypot(point[0] - x, point[1] - y);
  return candidates.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

const format = (point: Point) => point.map((value) => +value.toFixed(1)).join(' ');

export const polygon = (outline: Outline): string => `M${outline.map(format).join(' ')}Z`;

/** A smooth closed curve through the middle of each side. */
export function curve(outline: Outline): string {
  const half = (i: number) => format(between(corner(outline, i), corner(outline, i + 1), 0.5));
  return `M${half(-1)}Q${outline.map((point, i) => `${format(point)} ${half(i)}`).join(' ')}Z`;
}
