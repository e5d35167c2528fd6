import { findLevel, planOfBoard, stageOf, type Place } from '@raiders/engine';
import type { Setup } from '@raiders/protocol';
import { placeOfDay } from '$lib/daily/place.ts';
import { formatDay } from '$lib/i18n/format.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { words } from './words.ts';

/** What a match was, in words, and where it is shown. */
export function settingOf(setup: Setup): { name: string; place: Place } {
  const { t } = i18n;
  switch (setup.mode) {
    case 'campaign': {
      const level = findLevel(setup.level);
      const name = t.common.level(setup.level);
      if (!level) return { name, place: 'vault' };
      return { name: `${name} · ${t.story.titles[level.number]}`, place: stageOf(level).place };
    }
    case 'daily':
      return { name: `${t.common.daily} · ${formatDay(setup.day)}`, place: placeOfDay(setup.day) };
    case 'sprint':
      return { name: t.common.sprint, place: 'dunhuang' };
    case 'expedition':
      return { name: words.t.expedition(setup.board), place: planOfBoard(setup.board).place };
    case 'race':
      return { name: words.t.race, place: 'samarkand' };
    case 'party':
      return { name: words.t.partyRound(setup.round), place: 'dunhuang' };
    case 'ghost':
      return { name: words.t.ghostRace, place: 'isfahan' };
  }
}
