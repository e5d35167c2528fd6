import type { GameInProgress } from './match.ts';

export const SOCKET_PATH = '/api/socket';
/** The socket's close code when its sign-in has ended. Reconnecting will not help. */
export const CLOSE_SIGNED_OUT = 4001;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const EMOTES = ['hello', 'luck', 'wow', 'oops', 'hurry', 'gg'] as const;
export type Emote = (typeof EMOTES)[number];

export const BEST_OF = [1, 3, 5] as const;

export const levelBoard = (level: number): string => `level-${level}`;
export const dailyBoard = (day: string): string => `daily-${day}`;

/** Whether starting a match of this mode resigns that game. */
export const yields = (
  { yieldsTo, setup }: { yieldsTo: GameInProgress['yieldsTo']; setup: { mode: string } },
  started: string,
): boolean => yieldsTo === 'any match' || (yieldsTo === 'its own kind' && setup.mode === started);
