// An achievement's badge: a gold emblem on an enamel plaque, whose shape and colour are its group's.
import { ACHIEVEMENTS, type Achievement } from '@raiders/protocol';
import {
  dataUrl,
  fill,
  group,
  linearGradient,
  radialGradient,
  stroke,
} from '$lib/board/gems/shapes.ts';
import { emblemOf, INK, star } from './emblems.ts';

type Group = keyof typeof ACHIEVEMENTS;
export const GROUPS = Object.keys(ACHIEVEMENTS) as Group[];

const PLAQUES: Record<Group, { outline: string; enamel: string[] }> = {
  journey: { outline: star(16, 48, 43), enamel: ['#2cc0b4', '#12777a', '#0a3f50'] },
  expedition: {
    outline: 'M0-48C12-36 38-38 38-10V45H-38V-10C-38-38-12-36 0-48Z',
    enamel: ['#4cc26b', '#1c7a45', '#0c3f2c'],
  },
  skill: { outline: 'M0-48 42-24V24L0 48-42 24V-24Z', enamel: ['#a566e8', '#6530ad', '#331564'] },
  challenges: { outline: star(8, 49, 41), enamel: ['#4f97f5', '#2451b8', '#152a6e'] },
  together: {
    outline: 'M0-47Q20-38 42-39V4Q42 34 0 48-42 34-42 4V-39Q-20-38 0-47Z',
    enamel: ['#f0584a', '#b3222d', '#651020'],
  },
};

export function badgeImage(name: Achievement): string {
  const own = GROUPS.find((one) => ACHIEVEMENTS[one].some((member) => member === name));
  const { outline, enamel } = PLAQUES[own ?? 'journey'];
  return dataUrl(
    [
      linearGradient('gold', '#fff4b8', '#fbd04e', '#eda827', '#c47712'),
      radialGradient('enamel', ...enamel),
      stroke(outline, INK, 3),
      fill(outline, 'url(#gold)'),
      group('scale(.85)', stroke(outline, '#7a3a08', 3) + fill(outline, 'url(#enamel)')),
      group('scale(.76)', stroke(outline, '#fff', 1.2, 0.25)),
      emblemOf(name),
    ].join(''),
  );
}
