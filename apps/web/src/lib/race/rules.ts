import { displayedRule } from '$lib/board/display.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import type { ShiftRule } from '@raiders/engine';
import { MediaQuery } from 'svelte/reactivity';

const upright = new MediaQuery('orientation: portrait');

/** A race's shift rule as this screen will show it: an upright one turns the board. */
export const shiftName = (rule: ShiftRule): string =>
  i18n.t.play.shifts[displayedRule(rule, upright.current)];
