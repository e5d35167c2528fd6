import type { GameInProgress } from './match.ts';
import type { CampaignView } from './solo.ts';

export const SOCKET_PATH = '/api/socket';
/** The socket's close code when its sign-in has ended. Reconnecting will not help. */
export const CLOSE_SIGNED_OUT = 4001;

/** Names the build that a page, or a file without a hash in its name, belongs to. */
export const BUILD_HEADER = 'raiders-build';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of these tags, such as `zh-TW` or `en;q=0.8`, that the game speaks. */
export const preferredLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((one) => tag.toLowerCase().split(/[-;]/)[0] === one))[0] ??
  'en';

export const NAME_LENGTH = { min: 2, max: 20 };
export const CLUB_NAME_LENGTH = { min: 2, max: 40 };
export const PASSWORD_LENGTH = { min: 8, max: 128 };

export const EMOTES = ['hello', 'luck', 'wow', 'oops', 'hurry', 'gg'] as const;
export type Emote = (typeof EMOTES)[number];

/** Each is drawn as the expedition's charm of that name. */
export const CLUB_EMBLEMS = [
  'banner',
  'tiger',
  'fish',
  'serpent',
  'lamp',
  'drum',
  'firecracker',
  'tea',
  'gourd',
  'bell',
  'dice',
  'ring',
] as const;

export const BEST_OF = [1, 3, 5] as const;

/** Why a run does not rank. Where several reasons hold, it has the one that is listed first. */
export const UNRANKED = [
  'struck',
  'pace',
  'mistimed',
  'relaxed',
  'practice',
  'repeat',
  'guest',
  'late',
  'pauses',
  'held',
] as const;
export type Unranked = (typeof UNRANKED)[number];

/** A run that is unranked for one of these reasons also sets no personal best and earns no award. */
export const DISCREDITED: readonly Unranked[] = ['struck', 'pace', 'mistimed', 'held'];

/** What moderators do that a player is told of. */
export const SANCTIONS = ['rename', 'replace-nicknames', 'strike', 'rename-club'] as const;

/** News that each of a player's devices reads for itself, so that none can hide it from the rest. */
export const DEVICE_NEWS = ['new-password', 'new-device'] as const;

/** A player can study a paused board, so a run with more pauses than this is unranked. */
export const RANKED_PAUSES = 3;

/**
 * The limits that a game needs. They are apart from `LIMITS` so that the first level loads no
 * others.
 */
export const PLAY_LIMITS = {
  logEntries: 400,
  /** How far a move's claimed time may trail the server's. */
  lagAllowanceMs: 1000,
  /** Offline games that a device keeps: seventy a day for a fortnight. */
  waitingGames: 1000,
  idleRunMs: 30 * 86_400_000,
};

/** A rating is provisional, and off the leaderboard, until it rests on this many races. */
export const ESTABLISHED_AFTER = 5;

/** How many sprint runs in a row make an average. */
export const SPRINT_RUNS = 5;

/** Each edition of a level has its own leaderboard. */
export const levelLeaderboard = (level: number, edition: number): string =>
  edition > 1 ? `level-${level}-v${edition}` : `level-${level}`;
export const dailyLeaderboard = (day: string): string => `daily-${day}`;

/** Whether starting a match of this mode resigns that game. */
export const yields = (
  { yieldsTo, setup }: { yieldsTo: GameInProgress['yieldsTo']; setup: { mode: string } },
  started: string,
): boolean => yieldsTo === 'any match' || (yieldsTo === 'its own kind' && setup.mode === started);

/** The ghost of a run on a secret board would show it to those who have yet to play it. */
export const leavesGhost = ({ mode }: { mode: string }): boolean =>
  mode !== 'duel' && mode !== 'ranked';

/** The levels that a player has under way, newest first. */
export const openRunsOf = ({ open, alsoOpen = [] }: CampaignView) =>
  open ? [open, ...alsoOpen] : alsoOpen;
