// Plays a club's weeks with bots, to show whether its table is fair.
import { playBot, type Pace } from './bot.ts';
import { fairPointsOf, nextPar, weekPointsOf } from './club-points.ts';
import { deal } from './deal.ts';
import { dailyLayout } from './formats.ts';
import { FORM_TRIES, formOf } from './head-starts.ts';
import { logSpeedOfTry } from './heats.ts';
import { seededRandom } from './random.ts';
import { fold, rulesFor, startGame } from './step.ts';
import type { Game } from './types.ts';

/** Tries before the first week that is counted, so that everybody has a form. */
const WARM_UP_WEEKS = 4;

/** Each bot's game on each day's board. */
export function playDailyBoards(paces: readonly Pace[], weeks: number, seed: number): Game[][] {
  const random = seededRandom(seed);
  const openings = Array.from({ length: 7 * (WARM_UP_WEEKS + weeks) }, () => {
    const layout = dailyLayout(random);
    return startGame(rulesFor(layout), deal(layout, random).board);
  });
  return paces.map((pace) => openings.map((start) => fold(start, playBot(start, pace, random))));
}

/** How many times as long as their bot a member takes in a week. */
export type Habit = (week: number) => number;

export const HABITS = {
  steady: () => 1,
  improving: (week) => 0.9925 ** week,
  /** Slow on purpose for as long as a form lasts, and then at full speed for a week. */
  sandbagging: (week) => (week % 5 === 4 ? 1 : 1.6),
} satisfies Record<string, Habit>;

function weeklyPoints(games: readonly Game[], habit: Habit): number[] {
  const logSpeeds: number[] = [];
  let par: number | null = null;
  const days = games.map((game, day) => {
    const form = formOf(logSpeeds.slice(-FORM_TRIES.latest));
    par = nextPar(form, par === null ? undefined : { par, weeksAgo: 1 / 7 });
    const slowness = habit(Math.floor(day / 7));
    const logSpeed = (logSpeedOfTry(game) ?? -Infinity) - Math.log(slowness);
    logSpeeds.push(logSpeed);
    const times = Array<number>(game.links).fill(game.lastLinkAt * slowness);
    return fairPointsOf({ cleared: game.pairsLeft === 0, times, logSpeed, par });
  });
  return Array.from({ length: days.length / 7 }, (_, week) =>
    weekPointsOf(days.slice(7 * week, 7 * week + 7)),
  ).slice(WARM_UP_WEEKS);
}

/** The share of the weeks that each member wins. Members without a habit are steady. */
export function measureClubWins(
  games: readonly (readonly Game[])[],
  habits: Readonly<Record<number, Habit>> = {},
): number[] {
  const members = games.map((own, member) => weeklyPoints(own, habits[member] ?? HABITS.steady));
  const isBest = (points: number, week: number) =>
    members.every((other) => (other[week] ?? 0) <= points);
  return members.map((weeks) => weeks.filter(isBest).length / weeks.length);
}
