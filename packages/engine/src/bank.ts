// The bank of time that an expedition's board is played on.
import { fuseOf, gemOf, markOf } from './board.ts';
import { clockPosition, timeLeft } from './clock.ts';
import { findBridge } from './link.ts';
import {
  BONUSES,
  ICE,
  KEY,
  VEIL,
  type Bank,
  type Command,
  type Bonus,
  type Game,
  type Mark,
  type Tile,
} from './types.ts';

/**
 * Thresholds for bonuses, in links, cells and milliseconds. Replays depend on them, so they must
 * never change.
 */
export const LONG_COMBO = 3;
export const LONG_LINK = 7;
export const LOW_BANK_MS = 30_000;

/** How many times a move earned each bonus. */
type Bonuses = Partial<Record<Bonus, number | boolean>>;

/** Adds the time that a move earns to the clock. */
export function payOut(
  bank: Bank,
  before: Game,
  after: Game,
  command: Command,
): Pick<Game, 'clock' | 'earnings'> {
  const { clock, at, earnings } = after;
  const bonuses = bonusesOf(before, after, command);
  const ms = BONUSES.reduce(
    (sum, bonus) => sum + Number(bonuses[bonus] ?? 0) * (bank.pays[bonus] ?? 0),
    0,
  );
  const leftMs = Math.max(0, Math.min(timeLeft(clock, at) + ms, bank.capMs));
  return {
    clock: { ...clock, rangeMs: clockPosition(clock, at) + leftMs },
    earnings: {
      ms: (earnings?.ms ?? 0) + ms,
      burnt: (earnings?.burnt ?? 0) + Number(bonuses.burnt ?? 0),
      lastGem:
        'from' in command ? gemOf(before.board.cells[command.from] as Tile) : earnings?.lastGem,
    },
  };
}

function bonusesOf(before: Game, after: Game, command: Command): Bonuses {
  if (!('from' in command)) return { shuffle: command.kind === 'shuffle' };
  const { board, hint } = before;
  const { from, to } = command;
  const gem = gemOf(board.cells[from] as Tile);
  const count = (game: Game, mark: Mark) =>
    game.board.cells.filter((tile) => markOf(tile) === mark).length;
  const fuses = board.cells.map(fuseOf);
  const bonuses = {
    thawed: count(before, ICE) - count(after, ICE),
    unveiled: count(before, VEIL) - count(after, VEIL),
    defused: [from, to].filter((cell) => fuses[cell]).length,
    burnt: fuses.filter((links, cell) => links === 1 && cell !== from && cell !== to).length,
    keys: gem === KEY,
    clear: after.pairsLeft === 0,
  };
  const bridge = command.kind === 'link' && findBridge(board, from, to);
  if (!bridge) return { ...bonuses, bomb: true };
  const { turns, length, line, along } = bridge;
  return {
    ...bonuses,
    link: true,
    straight: turns === 0,
    oneTurn: turns === 1,
    twoTurns: turns === 2,
    outside: line < 0 || line === (along === 'row' ? board.rows : board.cols),
    long: length >= LONG_LINK,
    inCombo: after.combo >= LONG_COMBO,
    unhurried: after.combo === 1,
    sameGem: gem === before.earnings?.lastGem,
    lowBank: timeLeft(after.clock, after.at) <= LOW_BANK_MS,
    hinted: hint?.includes(from) && hint.includes(to),
  };
}
