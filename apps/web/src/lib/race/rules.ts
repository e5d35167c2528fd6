import { RACE_DIMENSIONS, type ShiftRule } from '@raiders/engine';
import type { RoomSettings } from '@raiders/protocol';
import { MediaQuery } from 'svelte/reactivity';
import { displayedRule } from '$lib/board/display.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { words } from './words.ts';

const upright = new MediaQuery('orientation: portrait');

/** A race's shift rule as this screen will show it: an upright one turns the board. */
export const shiftName = (rule: ShiftRule): string =>
  i18n.t.play.shifts[displayedRule(rule, upright.current)];

/** A word or two for each rule that a player would want to know before sitting down. */
export function ruleNames(settings: RoomSettings): string[] {
  const { t } = words;
  const { mode, teams, map, size, shift, headStarts, props, bestOf, scoring } = settings;
  const { rows, cols } = RACE_DIMENSIONS[size];
  return [
    mode === 'battle' && t.presets.battle,
    teams !== 'none' && teams,
    map === 'rectangle' ? `${rows}×${cols}` : t.maps[map],
    map === 'rectangle' && shift !== 'still' && shiftName(shift),
    headStarts && t.headStarts,
    props ? t.withProps : mode === 'classic' && t.noProps,
    scoring === 'points' && bestOf > 1 ? t.forPoints(bestOf) : t.bestOf(bestOf),
  ].filter((name) => name !== false);
}
