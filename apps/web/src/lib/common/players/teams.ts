import { t } from '$lib/kit/i18n.svelte.ts';

/**
 * `colour` is for dark backgrounds, and `deep` is a background for white text. Emblems fill a
 * 24-unit square.
 */
const TEAMS = [
  {
    id: 'sun',
    colour: '#ff9a6b',
    deep: '#a32d1c',
    emblem:
      'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10m0-6 2 4.6h-4Zm0 22-2-4.6h4ZM1 12l4.6-2v4Zm22 0-4.6 2v-4ZM4.2 4.2l4.7 1.9-2.8 2.8Zm15.6 0-1.9 4.7-2.8-2.8ZM4.2 19.8l1.9-4.7 2.8 2.8Zm15.6 0-4.7-1.9 2.8-2.8Z',
  },
  {
    id: 'moon',
    colour: '#7cc4ff',
    deep: '#1c56ad',
    emblem:
      'M12 2.5a9.6 9.6 0 1 0 9 13.5A8 8 0 0 1 12 2.5m5.5 2 1.2 3 3 1.2-3 1.2-1.2 3-1.2-3-3-1.2 3-1.2Z',
  },
  {
    id: 'oasis',
    colour: '#7fe0a0',
    deep: '#14683c',
    emblem:
      'M12 7Q9 1 3.5 4.5 8 5 9.5 7.5 3 6.5 2 13.5 6 10 10.7 10.3 11 15 9.5 19.5 6 20 4 22h16q-2-2-6-2.5.3-5-.7-9.2Q18 10 22 13.5 21 6.5 14.5 7.5 16 5 20.5 4.5 15 1 12 7',
  },
] as const;

/** How the team with this number, from 0, is shown. */
export function teamOf(team: number) {
  const look = TEAMS[team] ?? TEAMS[0];
  return { ...look, name: t.rivals.teams[look.id] };
}
