// The number on the screen is the number that counts. The fault suite and the model-based test share
// this check.
import { isDeepStrictEqual } from 'node:util';
import { clockPosition, findLevel, scoreOf, starsOf, type Game } from '@raiders/engine';
import type { RunResult, Setup } from '@raiders/protocol';

export type Shown = ReturnType<typeof shownOf>;

/** What a player's screen shows of a game that they have just cleared. */
export function shownOf(setup: Setup, game: Game) {
  const level = setup.mode === 'campaign' ? findLevel(setup.level) : undefined;
  return {
    timeMs: clockPosition(game.clock, game.at),
    score: scoreOf(game).total,
    stars: level && starsOf(level, game),
  };
}

interface Stored {
  readonly team: number | null;
  readonly result: RunResult | null;
}

/**
 * Says how a stored run differs from the clear that its player was shown, if it does. `wasLate` is
 * whether their own connection may have held up a move.
 */
export function differenceOf(
  shown: Shown,
  { result, team }: Stored,
  rivals: readonly Stored[],
  wasLate: boolean,
): string | null {
  if (!result) return null;
  const times = rivals.flatMap((rival) =>
    rival.result?.outcome === 'cleared' ? [(rival.result.counted ?? rival.result).timeMs] : [],
  );
  if (result.outcome !== 'cleared') {
    const wasBeaten =
      times.some((time) => time <= shown.timeMs) ||
      rivals.some((rival) => rival.result?.outcome === 'resigned');
    return wasLate || wasBeaten ? null : `a clear is stored as ${result.outcome}`;
  }
  const stored = { timeMs: result.timeMs, score: result.score.total, stars: result.reward.stars };
  if (!isDeepStrictEqual(stored, shown))
    return `${JSON.stringify(shown)} is stored as ${JSON.stringify(stored)}`;
  if (result.counted && !wasLate) return 'it counts as less, though no move was late';
  const place = 1 + times.filter((time) => time < (result.counted ?? result).timeMs).length;
  return team !== null || result.place === place
    ? null
    : `place ${place} is stored as ${result.place}`;
}
