// The picture on each achievement's badge, within 28 units of its middle.
import type { Achievement } from '@raiders/protocol';
import { fill, group, stroke } from '$lib/board/gems/shapes.ts';

export const INK = '#3a1a14';
const [GOLD, IVORY, RED, JADE] = ['url(#gold)', '#fff8e4', '#ea4038', '#7fe6b4'];

const solid = (path: string, paint = GOLD) => stroke(path, INK, 4) + fill(path, paint);
const wire = (path: string, width = 3, paint = '#fbd04e') =>
  stroke(path, INK, width + 3.5) + stroke(path, paint, width);
const etch = (path: string, width = 2) => stroke(path, INK, width);
const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export function star(points: number, outer: number, inner: number, x = 0, y = 0): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

const glint = (x: number, y: number, size = 7) => fill(star(4, size, size / 4, x, y), '#fff');
const around = (count: number, part: string) =>
  Array.from({ length: count }, (_, at) => group(`rotate(${(at * 360) / count})`, part)).join('');

const FOOTPRINT = solid('M0-17C9-17 9-4 6 4H-5C-9-4-8-17 0-17ZM-5 9H6C7 19-6 19-5 9Z');
const LINK = 'M-7-8H7a8 8 0 0 1 0 16H-7a8 8 0 0 1 0-16Z';
const person = (x: number, paint: string) =>
  group(
    `translate(${x})`,
    solid('M-13 18C-13-3 13-3 13 18Z', paint) + solid(oval(0, -11, 8), paint),
  );

const PARTS: Record<Achievement, string[]> = {
  'first-steps': [
    group('translate(-11 6) rotate(-10)', FOOTPRINT),
    group('translate(11 -7) rotate(10)', FOOTPRINT),
  ],
  'first-relic': [
    wire('M-7-15C-22-19-22-4-14-1M7-15C22-19 22-4 14-1'),
    solid('M-10-24H10L6-18V-12C22-4 17 12 6 20L10 25H-10L-6 20C-17 12-22-4-6-12V-18Z'),
    etch('M-15-2H15M-13 10H13M-12 6l4-4 4 4 4-4 4 4 4-4 4 4', 1.6),
  ],
  'open-sesame': [
    group(
      'rotate(-45)',
      solid('M-4-3H28V13H23V8H20V13H14V4H-4Z') +
        solid(star(8, 14, 11.5, -15)) +
        solid(oval(-15, 0, 4.5), RED),
    ),
    glint(-12, -16),
  ],
  unhurried: [
    stroke('M-9-9c-5-5 5-8 0-13M0-10c-5-6 5-9 0-15M9-9c-5-5 5-8 0-13', IVORY, 2.6),
    solid('M-23 17H23Q18 24 0 24T-23 17Z'),
    solid('M-21-3H21C20 9 14 15 8 17H-8C-14 15-20 9-21-3Z', IVORY),
    stroke('M-15 4q4-3 7.5 0t7.5 0 7.5 0 7.5 0', '#2451b8', 2.4),
  ],
  brilliant: [
    solid('M-14-17H14L25-4 0 25-25-4Z', '#bfefff'),
    fill('M-9-4H9L0 25ZM-14-17-9-4 0-17ZM14-17 9-4 0-17Z', '#fff'),
    fill('M9-4H25L0 25Z', '#62bdf0'),
    etch('M-25-4H25M-14-17-9-4 0 25 9-4 14-17M-9-4 0-17 9-4', 1.4),
    glint(19, -19),
  ],
  'starry-sky': [
    solid('M-5-23A23 23 0 1 0 20 13 20 20 0 0 1-5-23Z'),
    solid(star(5, 11, 5, 10, -7), IVORY),
    glint(24, 3, 5),
    glint(5, -24, 4),
  ],
  'past-the-guardian': [
    solid('M-13-22H13L25 6 16 24H-16L-25 6Z'),
    stroke('M-17-9H17M-20 0H20M-21 9H21M-17 17H17', '#2451b8', 3.4),
    solid('M-3 12H3V28H-3Z', '#2451b8'),
    solid('M-11-13H11V3Q10 14 0 16-10 14-11 3Z', '#ffe58f'),
    etch('M-8-3h5M3-3h5M-3 9H3', 2.4),
  ],
  'far-horizon': [
    solid('M3-27 17-22 3-17Z', RED),
    wire('M3-27V-8', 1.5, IVORY),
    solid('M-26 24-14 2-8 9 3-11 26 24Z'),
    solid('M3-11 12 3 6 1 3 6-1 1-5 3Z', IVORY),
  ],
  'thousand-links': [
    group(
      'rotate(-40)',
      group('translate(-11)', wire(LINK, 5)) +
        group('translate(11)', wire(LINK, 5, IVORY)) +
        stroke('M-9-8H-4a8 8 0 0 1 7 4', '#fbd04e', 5),
    ),
  ],
  'on-a-roll': [
    solid(
      'M0-27C3-15 19-9 19 7A19 18 0 0 1-19 7C-19 0-16-6-12-10-11-5-9-3-7-3-9-13-6-21 0-27Z',
      '#ff7a2e',
    ),
    fill('M1-5C3 3 11 5 11 13A11 11 0 0 1-11 13C-11 5-2 3 1-5Z', '#ffe58f'),
  ],
  flawless: [
    solid(oval(0, 0, 23), JADE),
    solid(oval(0, 0, 6), '#6530ad'),
    around(10, stroke('M-2-15a2.5 2.5 0 1 1 3 2', '#14804f', 1.6)),
    glint(-16, -17, 9),
  ],
  daybreak: [
    wire('M0-15v-8M-13-10l-5-6M13-10l5-6M-20 0l-6-3M20 0l6-3'),
    solid('M-15 8A15 16 0 0 1 15 8Z'),
    wire('M-25 10H25M-14 19H14', 3, IVORY),
  ],
  'seven-suns': [solid(star(7, 28, 16)), solid(oval(0, 0, 14), '#ffe58f'), etch('M-6-7H6L-2 8', 4)],
  almanac: [
    solid('M-20-18H20V22H-20Z', IVORY),
    solid('M-20-18H20V-8H-20Z', RED),
    wire('M-10-23v8M10-23v8'),
    stroke('M-10 7l7 7L11-1', '#14804f', 5),
  ],
  'warmed-up': [
    wire('M0-16v-7m-5 0H5M15-13l3-3', 4),
    solid(oval(0, 4, 20)),
    solid(oval(0, 4, 13.5), IVORY),
    fill('M0 4V-9A13 13 0 0 1 12 9Z', RED),
    etch('M0-6V4l8 3', 2.4),
  ],
  'fleet-footed': [
    stroke('M-26-8h10M-27 1h6M-24 10h10', IVORY, 2.6),
    solid('M2-26H15L6-7H20L-8 27-1 3H-13Z'),
  ],
  'on-the-podium': [
    solid('M-24 6H-8V20H-24Z', '#dfe6f2'),
    solid('M8 11H24V20H8Z', '#e0955a'),
    solid('M-8-2H8V20H-8Z'),
    solid(star(5, 11, 5, 0, -16), IVORY),
  ],
  'first-win': [
    solid('M-14-22C-2-29 8-14 24-20L18-9 24 1C8 7-2-8-14-1Z'),
    wire('M-15-24V24', 3.5, IVORY),
  ],
  champion: [
    wire('M-14-18H-24C-24-6-19-3-12-1M14-18H24C24-6 19-3 12-1'),
    solid('M-16-24H16C16-4 11 4 3 7V14L12 18V23H-12V18L-3 14V7C-11 4-16-4-16-24Z'),
    fill(star(5, 8, 3.5, 0, -11), '#b3222d'),
  ],
  'giant-slayer': [
    wire('M0-12v-7q0-5 7-6M-24-2V7M24-2V7', 3.5),
    solid('M-13-13H13q7 0 7 7V12q0 7-7 7H-13q-7 0-7-7V-6q0-7 7-7Z', '#dfe6f2'),
    etch('M-13-5l7 7m0-7-7 7M6-5l7 7m0-7-7 7M-8 12l4-3 4 3 4-3 4 3', 2.4),
  ],
  'storm-rider': [
    wire('M-24-21Q0-14 24-22M-19-11Q0-5 19-11M-11-1Q3 4 16-1M-5 9Q3 12 11 9M-5 18H3M-6 26h1', 4.5),
  ],
  'shoulder-to-shoulder': [person(-12, IVORY), person(12, GOLD)],
  'ghost-hunter': [
    solid('M-19 22V-5A19 19 0 0 1 19-5V22L12 15 6 22 0 15-6 22-12 15Z', IVORY),
    fill(oval(-7, -7, 3, 4.5) + oval(7, -7, 3, 4.5) + oval(0, 5, 3.5), INK),
  ],
  'lantern-night': [
    wire('M0-27V27M-5 19v6M5 19v6', 2, IVORY),
    solid('M-8-22H8V16H-8Z', IVORY),
    solid(oval(0, -3, 22, 15)),
    stroke(`${oval(0, -3, 13, 15)}${oval(0, -3, 4.5, 15)}`, '#b3222d', 1.6),
  ],
  'life-of-the-party': [
    group(
      'translate(0 -2)',
      around(
        8,
        solid('M0-9 3-22Q0-28-3-22Z') + group('rotate(22.5)', fill(oval(0, -25, 2), IVORY)),
      ),
    ),
    glint(0, -2),
  ],
};

export const emblemOf = (name: Achievement): string => PARTS[name].join('');
