import { planOfBoard, ROUTE, stageOf, type Place } from '@raiders/engine';
import type { Setup } from '@raiders/protocol';
import { placeOfDay, placeOfDuel } from '$lib/board/places.ts';
import { formatDay } from '$lib/kit/dates.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { titleOf } from '$lib/session/story.ts';

/** What the screens that list games of every kind need to know about one. */
interface ModeInfo {
  /** The kind of game, for a list. */
  label: string;
  /** This very game, where that says more than the label. */
  name?: string;
  /** A file in `static/art`. */
  art: string;
  /** Gives the backdrop and the board's colours. */
  place: Place;
  /** The page on which it is played. */
  path: (matchId: string) => string;
  /** A win is measured by its time rather than its score. */
  isTimed?: boolean;
}

/** A new way to play adds its line here. */
const MODES: { [Each in Setup as Each['mode']]: (setup: Each) => ModeInfo } = {
  campaign: ({ level: number }) => {
    const isKnown = ROUTE.includes(number);
    const label = t.common.level(number);
    return {
      label,
      name: isKnown ? `${label} · ${titleOf(number)}` : undefined,
      art: 'traveller',
      place: isKnown ? stageOf(number).place : 'vault',
      path: () => `/campaign/${number}`,
    };
  },
  daily: ({ day, practice }) => ({
    label: practice ? t.modes.practice : t.common.daily,
    name: `${practice ? t.modes.practice : t.common.daily} · ${formatDay(day)}`,
    art: 'daily',
    place: placeOfDay(day),
    path: () => `/daily?day=${day}`,
  }),
  duel: ({ duel }) => ({
    label: t.modes.duel,
    art: 'duel',
    place: placeOfDuel(duel),
    path: () => `/duel/${duel}`,
    isTimed: true,
  }),
  sprint: () => ({
    label: t.common.sprint,
    art: 'sprint',
    place: 'dunhuang',
    path: () => '/sprint',
    isTimed: true,
  }),
  expedition: ({ board }) => ({
    label: t.home.expedition,
    name: t.modes.expeditionBoard(board),
    art: 'expedition',
    place: planOfBoard(board).place,
    path: () => '/expedition',
  }),
  race: ({ room, rated }) => ({
    label: rated ? t.modes.rated : t.modes.race,
    name: t.modes.race,
    art: 'race',
    place: 'samarkand',
    path: () => `/race/${room}`,
  }),
  ranked: () => ({
    label: t.modes.rated,
    art: 'race',
    place: 'samarkand',
    path: (matchId) => `/ranked/${matchId}`,
    isTimed: true,
  }),
  party: ({ code, round }) => ({
    label: t.modes.party,
    name: t.modes.partyRound(round),
    art: 'party',
    place: 'dunhuang',
    path: () => `/party/${code}`,
  }),
  ghost: ({ runId }) => ({
    label: t.modes.ghost,
    art: 'ghost',
    place: 'isfahan',
    path: (matchId) => `/replay/${runId}/race?match=${matchId}`,
  }),
};

export function modeOf(setup: Setup): ModeInfo & { name: string } {
  const info = (MODES[setup.mode] as (setup: Setup) => ModeInfo)(setup);
  return { ...info, name: info.name ?? info.label };
}
