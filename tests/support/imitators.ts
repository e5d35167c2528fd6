// Logs to try the signals on: our bots', with and without a bad connection, and simple scripts'.
import {
  dailyLayout,
  deal,
  findPairs,
  LEVELS,
  raceLayout,
  rulesFor,
  startGame,
  step,
  type Entry,
  type Game,
  type Random,
} from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';

const pick = <T>(items: readonly T[], random: Random) =>
  items[Math.floor(random() * items.length)] as T;

/** A level, a daily board, or a sprint's board, with time enough for any pace. */
export function anyRankedGame(random: Random): Game {
  const layout = pick(
    [pick(LEVELS, random), dailyLayout(random), raceLayout('medium', 'still', random)],
    random,
  );
  return startGame(rulesFor(layout, { relaxed: true }), deal(layout, random).board);
}

export interface Script {
  readonly delayMs: number;
  /** The delay varies evenly by this share either way. */
  readonly jitter: number;
  readonly takes: 'first' | 'last' | 'any';
}

export function playScript(
  game: Game,
  { delayMs, jitter, takes }: Script,
  random: Random,
): Entry[] {
  const log: Entry[] = [];
  while (game.pairsLeft > 0) {
    const open = findPairs(game.board);
    const [from, to] = pick(
      { first: open.slice(0, 1), last: open.slice(-1), any: open }[takes],
      random,
    );
    const at = game.at + Math.round(delayMs * (1 + jitter * (2 * random() - 1)));
    const played = step(game, { command: { kind: 'link', from, to }, at });
    if (!played.ok) break;
    log.push(played.entry);
    game = played.game;
  }
  return log;
}

/** As the server stores a log whose connection stalls up to three times, for 2 to 20 s each. */
export function withLagBursts(log: readonly Entry[], random: Random): Entry[] {
  const stalls = Array.from({ length: 1 + 3 * random() }, () => {
    const from = random() * (log.at(-1)?.at ?? 0);
    return { from, to: Math.round(from + 2000 + 18_000 * random()) };
  });
  let last = 0;
  return log.map((entry) => {
    const arrival = Math.max(
      entry.at,
      ...stalls.map(({ from, to }) => (entry.at >= from ? to : 0)),
    );
    last = Math.max(entry.at, arrival - LIMITS.lagAllowanceMs, last);
    return last === entry.at ? entry : { ...entry, at: last, clamped: true };
  });
}
