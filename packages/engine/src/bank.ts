// The bank of time that an expedition's board is played on.
import { fuseOf, gemOf, markOf } from './board.ts';
import { clockPosition, timeLeft } from './clock.ts';
import { findBridge } from './link.ts';
import {
  FEATS,
  ICE,
  KEY,
  VEIL,
  type Bank,
  type Command,
  type Feat,
  type Game,
  type Mark,
  type Tile,
} from './types.ts';

/** In links, in cells, and in milliseconds. Stored runs replay by these, so they never change. */
export const LONG_COMBO = 3;
export const LONG_LINK = 7;
export const LOW_BANK_MS = 30_000;

/** How often a move did each. */
type Feats = Partial<Record<Feat, number | boolean>>;

/** Pays for the move that led from one game to the other. */
export function payOut(
  bank: Bank,
  before: Game,
  after: Game,
  command: Command,
): Pick<Game, 'clock' | 'takings'> {
  const { clock, at, takings } = after;
  const feats = featsOf(before, after, command);
  const ms = FEATS.reduce(
    (sum, feat) => sum + Number(feats[feat] ?? 0) * (bank.pays[feat] ?? 0),
    0,
  );
  const leftMs = Math.max(0, Math.min(timeLeft(clock, at) + ms, bank.capMs));
  return {
    clock: { ...clock, rangeMs: clockPosition(clock, at) + leftMs },
    takings: {
      ms: (takings?.ms ?? 0) + ms,
      burnt: (takings?.burnt ?? 0) + Number(feats.burnt ?? 0),
      lastGem:
        'from' in command ? gemOf(before.board.cells[command.from] as Tile) : takings?.lastGem,
    },
  };
}

function featsOf(before: Game, after: Game, command: Command): Feats {
  if (!('from' in command)) return { shuffle: command.kind === 'shuffle' };
  const { board, hint } = before;
  const { from, to } = command;
  const gem = gemOf(board.cells[from] as Tile);
  const count = (game: Game, mark: Mark) =>
    game.board.cells.filter((tile) => markOf(tile) === mark).length;
  const fuses = board.cells.map(fuseOf);
  const feats = {
    thawed: count(before, ICE) - count(after, ICE),
    unveiled: count(before, VEIL) - count(after, VEIL),
    defused: [from, to].filter((cell) => fuses[cell]).length,
    burnt: fuses.filter((links, cell) => links === 1 && cell !== from && cell !== to).length,
    keys: gem === KEY,
    clear: after.pairsLeft === 0,
  };
  const bridge = command.kind === 'link' && findBridge(board, from, to);
  if (!bridge) return { ...feats, bomb: true };
  const { turns, length, line, along } = bridge;
  return {
    ...feats,
    link: true,
    straight: turns === 0,
    oneTurn: turns === 1,
    twoTurns: turns === 2,
    outside: line < 0 || line === (along === 'row' ? board.rows : board.cols),
    long: length >= LONG_LINK,
    inCombo: after.combo >= LONG_COMBO,
    unhurried: after.combo === 1,
    sameGem: gem === before.takings?.lastGem,
    lowBank: timeLeft(after.clock, after.at) <= LOW_BANK_MS,
    hinted: hint?.includes(from) && hint.includes(to),
  };
}
