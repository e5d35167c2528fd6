// What the server will make of the games that it has not seen yet.
import {
  bagOf,
  EMPTY_BAG,
  findLevel,
  fitting,
  LEVELS,
  starGifts,
  welcomeGift,
  type Bag,
} from '@raiders/engine';
import type { CampaignView, Reward } from '@raiders/protocol';

/** As much of a game as the journey takes account of. */
export interface Played {
  readonly level: number;
  readonly used: Bag;
  readonly clear?: { readonly stars: number; readonly score: number; readonly timeMs: number };
}

export const newJourney = (): CampaignView =>
  journeyOf(
    LEVELS.map(({ number }) => ({
      number,
      unlocked: false,
      started: false,
      stars: 0,
      bestScore: null,
      bestTimeMs: null,
    })),
    EMPTY_BAG,
  );

/** A game of a locked level changes nothing. The props that losses earn are left to the server. */
export function forecast(
  journey: CampaignView,
  { level: number, used, clear }: Played,
): { journey: CampaignView; reward: Reward } {
  const level = findLevel(number);
  const before = journey.levels.find((one) => one.number === number);
  if (!level || !before?.unlocked) return { journey, reward: {} };

  const welcome = fitting(journey.bag, before.started ? [] : welcomeGift(level));
  const left = bagOf((prop) => Math.max(0, journey.bag[prop] + welcome[prop] - used[prop]));
  const props = fitting(left, starGifts(level, before.stars, clear?.stars ?? 0));
  const after = {
    ...before,
    started: true,
    ...(clear && {
      stars: Math.max(before.stars, clear.stars),
      bestScore: Math.max(before.bestScore ?? 0, clear.score),
      bestTimeMs: Math.min(before.bestTimeMs ?? Infinity, clear.timeMs),
    }),
  };
  const levels = journey.levels.map((one) => (one === before ? after : one));
  const bag = bagOf((prop) => left[prop] + props[prop]);
  const firstClear = before.stars === 0;
  const newBest = after.bestScore !== before.bestScore;
  return {
    journey: { ...journeyOf(levels, bag), open: journey.open },
    reward: clear ? { stars: clear.stars, firstClear, newBest, props } : {},
  };
}

function journeyOf(progress: CampaignView['levels'], bag: Bag): CampaignView {
  const levels = progress.map((level, index) => ({
    ...level,
    unlocked: index === 0 || Boolean(progress[index - 1]?.stars),
  }));
  const next = levels.filter(({ unlocked }) => unlocked).at(-1)?.number ?? 1;
  return { levels, next, treasure: Boolean(levels.at(-1)?.stars), bag, open: null };
}
