// A room's settings without their schema, for the browser as well as the server.
import type { RoomSettings } from './room.ts';

export const ROOM_MODES = ['classic', 'battle'] as const;
export const SCORINGS = ['wins', 'points'] as const;
export const TEAM_FORMATS = ['none', '2v2', '3v3', '2v2v2'] as const;
export type TeamFormat = (typeof TEAM_FORMATS)[number];

/** The seats of each team. */
export const teamSizes = (format: TeamFormat): number[] =>
  format === 'none' ? [] : format.split('v').map(Number);

export const teamSeats = (format: TeamFormat): number =>
  teamSizes(format).reduce((sum, size) => sum + size, 0);

/** Changing one of these starts a new series. */
export const SERIES_SETTINGS = ['bestOf', 'scoring', 'teams'] as const;

export type FullSettings = Required<RoomSettings>;

/** Release 1 refuses these keys, so a view has them only while they differ from this. */
const UNSAID = {
  mode: 'classic',
  teams: 'none',
  map: 'rectangle',
  headStarts: false,
  open: false,
  scoring: 'wins',
} as const;

export const fullSettings = (settings: RoomSettings): FullSettings => ({ ...UNSAID, ...settings });

export function briefSettings(settings: FullSettings): RoomSettings {
  const unsaid: Partial<Record<string, unknown>> = UNSAID;
  const said = Object.entries(settings).filter(([key, value]) => value !== unsaid[key]);
  return Object.fromEntries(said) as RoomSettings;
}
