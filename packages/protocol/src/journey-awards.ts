import { ROUTE, STAGES } from '@raiders/engine';
import type { AwardName } from './awards.ts';

const MOST_STARS = 3;

/** With `starsEach`, the goal is in levels that have that many stars. Otherwise it is in stars. */
interface JourneyGoal {
  readonly goal: number;
  readonly starsEach?: number;
}

/** The awards that go by the journey's stars alone, so that a device can measure them offline. */
export const JOURNEY_GOALS: Readonly<Record<string, JourneyGoal>> = {
  'first-steps': { goal: 1, starsEach: 1 },
  'first-relic': { goal: STAGES[0]?.levels.length ?? 0, starsEach: 1 },
  'open-sesame': { goal: ROUTE.length, starsEach: 1 },
  brilliant: { goal: 10, starsEach: MOST_STARS },
  'starry-sky': { goal: MOST_STARS * ROUTE.length },
  // Nearly half of the looks can be earned with one star on every level.
  coin: { goal: 4 },
  celadon: { goal: 8 },
  silk: { goal: 12 },
  lotus: { goal: 16 },
  porcelain: { goal: 21 },
  pearls: { goal: 26 },
  'star-tile': { goal: 31 },
  papyrus: { goal: 38 },
  bamboo: { goal: 45 },
  wings: { goal: 52 },
  'rose-stone': { goal: 60 },
  embers: { goal: 68 },
  gilt: { goal: 76 },
  'milky-way': { goal: 84 },
  crown: { goal: 90 },
} satisfies Partial<Record<AwardName, JourneyGoal>>;
