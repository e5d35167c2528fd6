// Logs to try the signals on: our bots', and simple scripts'.
import {
  dailyLayout,
  deal,
  findPairs,
  dealLevel,
  levelRules,
  LEVELS,
  raceLayout,
  rulesFor,
  startGame,
  step,
  type Entry,
  type Game,
  type Random,
} from '@raiders/engine';

const pick = <T>(items: readonly T[], random: Random) =>
  items[Math.floor(random() * items.length)] as T;

/** A level, a daily board, or a sprint's board, with time enough for any pace. */
export function anyRankedGame(random: Random): Game {
  const level = pick(LEVELS, random);
  const layout = pick([level, dailyLayout(random), raceLayout('medium', 'still', random)], random);
  if (layout === level) return startGame(levelRules(level, true), dealLevel(level, random).board);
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
