import type { RoomSettings } from '@raiders/protocol';

const PLAIN = { mode: 'classic', headStarts: false, props: false } as const;

/** None touches the teams or the series, so none can cost anybody a win. */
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
