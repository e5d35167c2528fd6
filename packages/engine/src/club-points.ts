// What a try at the daily board earns in a club. Points never depend on how the others did, so they
// are final when the try ends, and the same in each of a player's clubs.

const CLUB_POINTS = {
  /** For a try at exactly the player's par. Plain points count down from the same figure. */
  par: 1000,
  /** So that one lucky board does not decide a week. */
  most: 1500,
  leastForClearing: 200,
  leastPerLink: 4,
  lostPerSecond: 2,
  daysCounted: 5,
} as const;

export interface ClubTry {
  readonly cleared: boolean;
  /** When each link counts. */
  readonly times: readonly number[];
  readonly logSpeed: number | null;
  /** The `logSpeed` that is expected of the player. Null until they have a form. */
  readonly par: number | null;
}

function bounded(points: number, { cleared, times }: ClubTry): number {
  const { most, leastForClearing, leastPerLink } = CLUB_POINTS;
  const least = cleared ? leastForClearing : leastPerLink * times.length;
  return Math.round(Math.min(Math.max(points, least), most));
}

/** Points for the time alone. */
export function plainPointsOf(tried: ClubTry): number {
  const { par, lostPerSecond } = CLUB_POINTS;
  const seconds = (tried.times.at(-1) ?? 0) / 1000;
  return bounded(tried.cleared ? par - lostPerSecond * seconds : 0, tried);
}

/** Points for the speed against the player's own par. Somebody too slow to clear earns them too. */
export function fairPointsOf(tried: ClubTry): number {
  const { logSpeed, par } = tried;
  if (logSpeed === null || par === null) return plainPointsOf(tried);
  return bounded(CLUB_POINTS.par * Math.exp(logSpeed - par), tried);
}

/** A week's total, from the points of each day. */
export function weekPointsOf(days: readonly (number | null)[]): number {
  return days
    .map((points) => points ?? 0)
    .sort((a, b) => b - a)
    .slice(0, CLUB_POINTS.daysCounted)
    .reduce((sum, points) => sum + points, 0);
}

/**
 * Slower players vary more from day to day, so their best tries overstate their speed more. To
 * correct that, par is lowered below a middling speed and raised above it.
 */
const TILT = { about: Math.log(1 / 2400), by: 0.02 };
/**
 * Par follows a player's form slowly. So playing badly on purpose gains little, and a player who
 * improves earns extra for some weeks. Par never lags by more than `mostBehind`.
 */
const PAR_DRIFT = { fallPerWeek: 0.02, risePerWeek: 0.007, mostBehind: 0.08 };

/** The par for a player's next try. `last` is that of their latest try which had one. */
export function nextPar(
  form: number | null,
  last?: { readonly par: number; readonly weeksAgo: number },
): number | null {
  if (form === null) return null;
  const target = form + TILT.by * (form - TILT.about);
  if (!last) return target;
  const lowest = Math.max(
    last.par - PAR_DRIFT.fallPerWeek * last.weeksAgo,
    target - PAR_DRIFT.mostBehind,
  );
  return Math.max(lowest, Math.min(target, last.par + PAR_DRIFT.risePerWeek * last.weeksAgo));
}
