// The journey's rules: what unlocks a level, and what playing one earns. The server applies them,
// and a device without a connection uses the same functions to show what the server will grant.
import { bagOf } from './props.ts';
import { ROUTE, stageOf, STAGES } from './stages.ts';
import type { Outcome } from './standings.ts';
import { editionOf, mayWinCrown, starsOf, type EditionTimes } from './stars.ts';
import type { Bag, Game, Level, Prop } from './types.ts';

export const BAG_CAP = 9;
/** How many props a city gives when its first level is first started. */
const WELCOME_GIFT = 3;

/** Every second time-out on a level tops the bag up, but only this far, so losing cannot be farmed. */
const TOP_UP = { everyLosses: 2, cap: 2 };

/** A relaxed run can stay open for longer than a 32-bit column can count. */
const LONGEST_TIME_MS = 2 ** 31 - 1;

/** What a player has achieved on one level. */
export interface LevelProgress {
  readonly stars: number;
  /** In any edition of the level. */
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly editionTimes: EditionTimes;
  readonly crown: boolean;
  /** Time-outs since the last clear. */
  readonly losses: number;
}

export const NO_PROGRESS: LevelProgress = {
  stars: 0,
  bestScore: null,
  bestTimeMs: null,
  editionTimes: {},
  crown: false,
  losses: 0,
};

/** How a game of a level ended. A game that was resigned or left has neither field. */
export interface LevelResult {
  readonly clear?: {
    readonly stars: number;
    readonly score: number;
    readonly timeMs: number;
    readonly edition?: number;
    /** It meets the crown's challenge, which counts only after the treasure. */
    readonly crown?: boolean;
  };
  readonly timedOut?: boolean;
}

/** The whole journey, given the progress on each level that the player has started. */
export function journeyOf(started: ReadonlyMap<number, LevelProgress>) {
  const levels = ROUTE.map((number, index) => {
    const { stars, bestScore, bestTimeMs, editionTimes, crown, losses } =
      started.get(number) ?? NO_PROGRESS;
    const previous = ROUTE[index - 1];
    const unlocked = !previous || Boolean(started.get(previous)?.stars);
    const progress = { stars, bestScore, bestTimeMs, editionTimes, crown, losses };
    return { number, unlocked, started: started.has(number), ...progress };
  });
  const next = levels.filter(({ unlocked }) => unlocked).at(-1)?.number ?? 1;
  return { levels, next, treasure: Boolean(levels.at(-1)?.stars) };
}

export function levelResultOf(
  level: Level,
  game: Game,
  { outcome, score, timeMs }: Outcome,
): LevelResult {
  if (outcome === 'timeout') return { timedOut: true };
  if (outcome !== 'cleared') return {};
  const stars = starsOf(level, game);
  const crown = mayWinCrown(level, game);
  return { clear: { stars, score: score.total, timeMs, edition: editionOf(game.rules), crown } };
}

/**
 * The progress after one more game of a level, and its reward. `props` are to be added to the bag.
 * Without `setsBests`, a clear earns its stars and leaves the best score and time as they are.
 */
export function finishLevel(
  level: Level,
  before: LevelProgress,
  bag: Bag,
  { clear, timedOut }: LevelResult,
  { setsBests = true, hasTreasure = false } = {},
): {
  progress: LevelProgress;
  reward: { stars?: number; firstClear?: boolean; newBest?: boolean; crown?: boolean; props?: Bag };
} {
  if (!clear) {
    const losses = before.losses + (timedOut ? 1 : 0);
    const topsUp = timedOut && losses % TOP_UP.everyLosses === 0;
    return {
      progress: { ...before, losses },
      reward: topsUp ? { props: giftsThatFit(bag, knownProps(level), TOP_UP.cap) } : {},
    };
  }
  const { stars, score, timeMs } = clear;
  const edition = editionOf(clear);
  const crown = hasTreasure && clear.crown === true;
  const bests = setsBests && {
    bestScore: Math.max(before.bestScore ?? 0, score),
    bestTimeMs: Math.min(before.bestTimeMs ?? LONGEST_TIME_MS, timeMs),
    editionTimes: {
      ...before.editionTimes,
      [edition]: Math.min(before.editionTimes[edition] ?? LONGEST_TIME_MS, timeMs),
    },
  };
  return {
    progress: {
      ...before,
      ...bests,
      stars: Math.max(before.stars, stars),
      crown: before.crown || crown,
      losses: 0,
    },
    reward: {
      stars,
      firstClear: before.stars === 0,
      newBest: setsBests && score > (before.bestScore ?? -1),
      ...(crown && { crown }),
      props: giftsThatFit(bag, starGifts(level, before.stars, stars)),
    },
  };
}

/** The props that starting this level for the first time adds to a bag. */
export function welcomeGift({ number }: Level, bag: Bag): Bag {
  const { prop, levels } = stageOf(number);
  return giftsThatFit(
    bag,
    prop && levels[0] === number ? Array<Prop>(WELCOME_GIFT).fill(prop) : [],
  );
}

/** The props that the journey has introduced by this level. */
function knownProps(level: Level): Prop[] {
  return STAGES.slice(0, stageOf(level.number).number).flatMap(({ prop }) => prop ?? []);
}

/** Each new star earns one prop, in rotation. The first star is the first clear. */
function starGifts(level: Level, before: number, after: number): Prop[] {
  const props = knownProps(level);
  return [0, 1, 2]
    .slice(before, after)
    .flatMap((star) => props[(level.number + star) % props.length] ?? []);
}

/** As many of the gifts as a bag has room for. */
const giftsThatFit = (held: Bag, gifts: readonly Prop[], cap = BAG_CAP): Bag =>
  bagOf((prop) =>
    Math.max(0, Math.min(gifts.filter((one) => one === prop).length, cap - held[prop])),
  );
