import { RACE_DIMENSIONS, type ShiftRule } from '@raiders/engine';
import type { RoomSettings } from '@raiders/protocol';
import { MediaQuery } from 'svelte/reactivity';
import { displayedRule } from '$lib/board/display.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

const PLAIN = { mode: 'classic', headStarts: false, props: false } as const;

/** No preset changes the teams or the series, since that would reset the score. */
export const PRESETS = {
  classic: { ...PLAIN, map: 'rectangle', size: 'medium', shift: 'still' },
  battle: { ...PLAIN, mode: 'battle', map: 'random' },
  family: { ...PLAIN, headStarts: true, props: true, map: 'random' },
} as const satisfies Record<string, Partial<RoomSettings>>;

export type Preset = keyof typeof PRESETS;

/** The preset that these settings are nearest to. */
export const presetOf = ({ mode, headStarts }: RoomSettings): Preset =>
  mode === 'battle' ? 'battle' : headStarts ? 'family' : 'classic';

/** What the race page offers in one tap. */
export const TEAM_BATTLE = { ...PRESETS.battle, teams: '2v2', map: 'camel' } as const;

const upright = new MediaQuery('orientation: portrait');

/** A race's shift rule as this screen will show it: an upright one turns the board. */
export const shiftName = (rule: ShiftRule): string =>
  t.play.shifts[displayedRule(rule, upright.current)];

/** A word or two for each rule that a player would want to know before sitting down. */
export function ruleNames(settings: RoomSettings): string[] {
  const { mode, teams, map, size, shift, headStarts, props, bestOf, scoring } = settings;
  const { rows, cols } = RACE_DIMENSIONS[size];
  return [
    mode === 'battle' && t.race.presets.battle,
    teams !== 'none' && teams,
    map === 'rectangle' ? `${rows}×${cols}` : t.race.maps[map],
    map === 'rectangle' && shift !== 'still' && shiftName(shift),
    headStarts && t.race.headStarts,
    props ? t.race.withProps : mode === 'classic' && t.race.noProps,
    scoring === 'points' && bestOf > 1 ? t.race.forPoints(bestOf) : t.race.bestOf(bestOf),
  ].filter((name) => name !== false);
}
