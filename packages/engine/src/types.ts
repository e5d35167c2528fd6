// Linking 连连看

/** 坐标. The ring around the board is at -1 and at `rows` or `cols`. */
export interface Point {
  readonly row: number;
  readonly col: number;
}

/** 连连看数据块: `EMPTY`, an obstacle, `KEY`, or a gem from 1 to 35, perhaps plus a mark. */
export type Tile = number;
export const EMPTY = 0;
export const ROCK = -1;
/** A rock until the two keys, which link like gems, are taken. */
export const LOCK = -2;
/** A rock until a tile beside it is taken. */
export const SOLDIER = -3;
export const KEY = 36;

/** Added to a gem, so that it travels with the tile. A gem has one at most. */
export type Mark = number;
/** Taking it adds time. */
export const LANTERN = 64;
/** Taking it takes every gem of its kind. */
export const FLASH = 128;
export const ICE = 256;
export const VEIL = 512;
/** A fuse is this value times the number of links that it has left. */
export const FUSE = 1024;

/** Cells are numbered `row * cols + col`. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly Tile[];
}

export type Pair = readonly [from: number, to: number];

export const SHIFT_RULES = [
  'still',
  'down',
  'up',
  'left',
  'right',
  'part-vertically',
  'close-vertically',
  'part-horizontally',
  'close-horizontally',
] as const;
export type ShiftRule = (typeof SHIFT_RULES)[number];

/** What a board is dealt from. */
export interface Layout {
  /** In the format of `parseBoard`, with a `1` wherever a gem goes. */
  readonly shape: string;
  /** Pairs are shared out evenly among these gems, so one that is listed twice gets twice as many. */
  readonly gems: readonly Tile[];
  /** Each rule holds for an equal share of the pairs, in order. */
  readonly shifts: readonly ShiftRule[];
  readonly timeLimitMs: number;
  /** Deals both tiles of each pair in the same lane: the row or column along which they slide. */
  readonly inLanes?: boolean;
  /** Each goes on one gem, where the board can still be cleared with it. */
  readonly marks?: readonly Mark[];
}

// Levels 关卡处理

/** The cities of the journey, each of which has a relic. */
export const CITIES = ['xian', 'dunhuang', 'samarkand', 'isfahan', 'petra', 'cairo'] as const;
export type City = (typeof CITIES)[number];
export type Place = City | 'vault';

/** 主关卡信息: a city, or the destination. */
export interface Stage {
  readonly number: number;
  readonly place: Place;
  /** By their numbers. */
  readonly levels: readonly number[];
  /** The prop that this stage introduces. */
  readonly prop: Prop | null;
}

/** What a guardian can do to the board. */
export const ACTS = ['soldiers', 'veil', 'freeze', 'lock', 'fuse', 'turn'] as const;
export type Act = (typeof ACTS)[number];

/** One stretch of a guardian's fight. */
export type GuardianPhase = Readonly<{
  /** It does these in turn. */
  acts: readonly Act[];
  /** How many links pass between two acts. */
  every: number;
  /** How many cells an act touches. */
  reach: number;
}>;

/** It holds numbers rather than a name alone, so that tuning a guardian changes no replay. */
export type Guardian = Readonly<{
  kind: 'guardian';
  place: Place;
  /** No more than the board has pairs, since each pair takes at least 1 off it. */
  strength: number;
  /** Each holds for an equal share of its strength, in order. */
  phases: readonly GuardianPhase[];
  /** How many links the first fuse of an act lasts. Each other lasts two more. */
  fuseLinks: number;
}>;

/** What wins a board before it is empty. Clearing the board always meets it. */
export type Goal =
  /** Take every gem of these kinds. */
  | { readonly kind: 'order'; readonly gems: readonly Tile[] }
  /** Empty each of these cells, if only for a moment. */
  | { readonly kind: 'dig'; readonly cells: readonly number[] }
  /** Join two cells by a way of empty ones, which may not use the ring. */
  | { readonly kind: 'road'; readonly from: number; readonly to: number }
  /** Leave no tile with this mark. */
  | { readonly kind: 'free'; readonly mark: Mark }
  | Guardian;

/**
 * A level's challenge after the treasure. Seconds and links are a limit, and combo and score a
 * minimum.
 */
export interface Crown {
  readonly kind: 'seconds' | 'links' | 'combo' | 'score';
  readonly target: number;
}

/** 关卡信息 */
export interface Level extends Layout, Pick<Rules, 'goal' | 'relics'> {
  /** Progress, scores and replays are stored by it, so it never changes and is never reused. */
  readonly number: number;
  /** From 1. A level that changes gets the next, and with it a new leaderboard. */
  readonly edition: number;
  /** The scores that earn the second and the third star. Clearing earns the first. */
  readonly stars: readonly [number, number];
  /** The seconds to beat for each of `MEDALS`. */
  readonly medals: readonly number[];
  readonly crown: Crown;
}

// Props 游戏道具

export const PROPS = ['compass', 'shuffle', 'bomb', 'hourglass'] as const;
/** 游戏道具 */
export type Prop = (typeof PROPS)[number];
export type Bag = Readonly<Record<Prop, number>>;

export const ATTACKS = ['sandstorm', 'mirage', 'seal', 'amulet'] as const;
/** What an attack tile earns in a battle. The amulet is the defence against the others. */
export type Attack = (typeof ATTACKS)[number];

/** An attack as one log has it: `seat` is the target of one that was sent, or else its sender. */
export interface AttackRecord {
  readonly attack: Attack;
  readonly seat: number;
  readonly at: number;
  /** An amulet turned it away. */
  readonly warded?: boolean;
}

/** One seat's part in a battle. Rivals may know all of it. */
export interface Battle {
  readonly held: readonly Attack[];
  /** How many links were made from behind. */
  readonly tailwind: number;
  /** Amulets that are worn. */
  readonly wards: number;
  readonly sealedUntil: number;
  /** When the last hit that gave immunity landed. An overdue hit gives none. */
  readonly struckAt?: number;
  /** The time of the link before the last. */
  readonly priorLinkAt: number;
  readonly sent: readonly AttackRecord[];
  readonly taken: readonly AttackRecord[];
}

// Player, time and score 用户时间分数

/** 用户信息 */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** A gem. */
  readonly avatar: Tile;
  readonly guest: boolean;
  /** A guest chose the name, which may be anybody's. */
  readonly nickname?: boolean;
  readonly looks?: Looks;
}

/** A tile face, a link trail and an avatar frame, by name. They change nothing in play. */
export type Looks = Readonly<Partial<Record<'face' | 'trail' | 'frame', string>>>;

/** 时间信息. Its position is the time since the board appeared, less the pauses. */
export interface Clock {
  /** Where the position runs out. Hourglasses extend it. */
  readonly rangeMs: number;
  readonly pausedMs: number;
  readonly pausedAt: number | null;
}

/**
 * The things about a move that an expedition's bank pays time for, or charges for. See `bonusesOf`.
 */
export const BONUSES = [
  'link',
  'straight',
  'oneTurn',
  'twoTurns',
  'outside',
  'long',
  'inCombo',
  'unhurried',
  'sameGem',
  'lowBank',
  'hinted',
  'bomb',
  'shuffle',
  'thawed',
  'unveiled',
  'defused',
  'burnt',
  'keys',
  'clear',
] as const;
export type Bonus = (typeof BONUSES)[number];

/**
 * An expedition's clock. It holds numbers rather than charms, so that tuning a charm changes no
 * replay.
 */
export type Bank = Readonly<{
  /** The most time that can be left. */
  capMs: number;
  /** Milliseconds for each bonus, which may be negative. */
  pays: Readonly<Partial<Record<Bonus, number>>>;
  /** How many pieces of ice each link of a long combo melts. */
  melts: number;
  comboWindowMs: number;
}>;

/** What a bank has paid in one game. */
interface Earnings {
  /** The time earned, including any that did not fit under the cap. */
  readonly ms: number;
  /** Fuses that burnt down. */
  readonly burnt: number;
  readonly lastGem?: Tile;
}

/** 分数排行: a row of a leaderboard. */
export interface ScoreEntry {
  readonly rank: number;
  readonly player: Player;
  readonly score: number;
  /** Set on a board that is ordered by time. */
  readonly timeMs?: number;
  /** Set on the expedition's board: how many boards were cleared. */
  readonly depth?: number;
  readonly achievedAt: number;
  readonly runId: string | null;
}

// A run: rules, and a log of entries that `step` folds into a game

export const RULES_VERSIONS = [1, 2, 3, 4, 5] as const;
export type RulesVersion = (typeof RULES_VERSIONS)[number];

export interface Rules {
  /** Picks the rulebook that `step` and scoring go by. */
  readonly version: RulesVersion;
  readonly shifts: readonly ShiftRule[];
  readonly timeLimitMs: number;
  /** The time limit is not enforced. */
  readonly relaxed: boolean;
  readonly pausable: boolean;
  /** What each seat may use, or `'bag'` where the player's own bag pays. */
  readonly props: Bag | 'bag';
  /** Links may be taken back. */
  readonly undo?: boolean;
  /** Makes it a board of an expedition, where moves earn time and marks wear off. */
  readonly bank?: Bank;
  /** Makes it a battle: the gem that carries each attack. */
  readonly attacks?: Readonly<Record<Attack, Tile>>;
  /** Which edition of its level this is, if not the first. */
  readonly edition?: number;
  readonly goal?: Goal;
  /** The relics that links charge. Each use brings on the next. */
  readonly relics?: readonly City[];
}

/** How a game stands with its goal, its relics and the tiles that help. */
export interface Quest {
  /** What the goal still asks for: tiles, pieces or a guardian's strength. */
  readonly left: number;
  /** The cells that have been dug out. */
  readonly dug: readonly number[];
  /** What the guardian has announced, and in how many links it is due. */
  readonly next?: { readonly act: Act; readonly due: number; readonly reach: number };
  /** How often it has acted, and how many of those acts turned the slide. */
  readonly acts: number;
  readonly turns: number;
  readonly charge: number;
  readonly relicsUsed: number;
  /** How many more links are followed by a hint. */
  readonly hints: number;
  /** Time from lanterns, less that lost to fuses. */
  readonly gainedMs: number;
  /** What the last move took without a link, and what the guardian did in answer. */
  readonly swept: readonly number[];
  readonly act?: { readonly kind: Act; readonly cells: readonly number[] };
}

/** What sets one seat of a match apart from the others. */
export interface SeatOptions {
  /** From 0. In a match, either all seats have one or none has. */
  readonly team?: number;
  /** Pairs that are gone before the start: the first links of the deal's solution. */
  readonly headStart?: readonly Pair[];
}

export type Command =
  | { readonly kind: 'link' | 'bomb'; readonly from: number; readonly to: number }
  /** `seat` is the target of an attack, and the sender of a hit. */
  | { readonly kind: 'attack' | 'hit'; readonly attack: Attack; readonly seat: number }
  | { readonly kind: Exclude<Prop, 'bomb'> | 'relic' | 'undo' | 'pause' | 'resume' | 'resign' };

export interface Entry {
  readonly command: Command;
  /** Milliseconds since the board appeared, by the player's device. */
  readonly at: number;
  /** Set if it reached the server late: against other people, it counts as made at this time. */
  readonly countsAt?: number;
  /** The entry extends no combo. Logs of releases 1 and 2 have it where the server moved `at`. */
  readonly clamped?: boolean;
  /** In a battle: a link made from well behind. Only other logs can show that, so `referee` sets it. */
  readonly tailwind?: boolean;
  /** In a battle: a hit that its player took too late. `referee` sets this too. */
  readonly overdue?: boolean;
  /** The cells after this entry's shuffle or sandstorm, so that replays need no code for either. */
  readonly shuffled?: readonly Tile[];
}

/** What one entry did. */
export interface Change {
  readonly taken: Pair | null;
  /** Start, corners and end. Null for a bombed pair. */
  readonly path: readonly Point[] | null;
  readonly points: number;
  /** The new cell of each tile that slid, by its old one. */
  readonly slides: ReadonlyMap<number, number>;
  /** The tiles were then shuffled. */
  readonly shuffled: boolean;
}

export interface Game {
  readonly rules: Rules;
  readonly opening: Board;
  readonly board: Board;
  readonly pairs: number;
  readonly pairsLeft: number;
  readonly team?: number;
  /**
   * Pairs that count as linked in the standings without having been linked: a head start's, minus
   * any that sandstorms added.
   */
  readonly credit?: number;
  readonly battle?: Battle;
  readonly earnings?: Earnings;
  readonly quest?: Quest;
  /** For the pairs that a flash, a relic or a goal swept away. */
  readonly sweptPoints?: number;
  /** How many entries have been applied, and the time of the last. */
  readonly head: number;
  readonly at: number;
  readonly clock: Clock;
  readonly links: number;
  readonly lastLinkAt: number;
  /** Links in a row, as of the last one. See `comboAt`. */
  readonly combo: number;
  readonly bestCombo: number;
  readonly comboPoints: number;
  readonly used: Bag;
  readonly pauses: number;
  /** How often the board was reshuffled for want of a link. */
  readonly deadEnds?: number;
  /**
   * What an undo goes back to: the game before the last link. No bomb, shuffle or relic is undone.
   */
  readonly before?: Game;
  /** The pair that the compass shows, until the board changes. */
  readonly hint: Pair | null;
  readonly resigned: boolean;
  /** The game as it counts against other people. Set from the first late entry on. */
  readonly counted?: Game;
}

/** Of one seat's game. */
export type Phase = 'playing' | 'paused' | 'cleared' | 'resigned' | 'timeout';

export type PairRefusal = 'not-a-pair' | 'no-path' | 'frozen' | 'veiled';

export type RuleRefusal =
  | 'run-over'
  | 'log-full'
  | 'out-of-order'
  | 'late'
  | 'paused'
  | 'not-paused'
  | 'cannot-pause'
  | 'not-in-rules'
  | PairRefusal
  | 'sealed'
  | 'nothing-to-undo'
  | 'not-charged'
  | 'no-prop'
  | 'prop-not-needed';

/** Like `Math.random`. The engine has no randomness of its own. */
export type Random = () => number;
