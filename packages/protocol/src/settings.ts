// A room's settings without their schema, for the browser as well as the server.
import { ROOM_SEATS } from './limits.ts';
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

export const DEFAULT_ROOM_SETTINGS: RoomSettings = {
  mode: 'classic',
  map: 'rectangle',
  size: 'medium',
  shift: 'still',
  props: false,
  teams: 'none',
  headStarts: false,
  bestOf: 1,
  scoring: 'wins',
  seats: ROOM_SEATS.max,
  open: false,
};
