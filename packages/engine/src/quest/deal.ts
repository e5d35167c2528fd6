// Deals boards whose marks are drawn, or whose guardian changes them in play. The plain dealer knows
// of neither, so each deal is proved by playing it through the rules themselves.
import { fuseOf, markOf, parseBoard } from '../board.ts';
import { deal, UndealableShape, type Deal } from '../deal.ts';
import { findPairs, judgePair } from '../link.ts';
import { mapTiles } from '../marks.ts';
import { shiftsOf } from '../shift.ts';
import { startGame, step } from '../step.ts';
import {
  KEY,
  type Game,
  type Layout,
  type Pair,
  type Random,
  type Rules,
  type Tile,
} from '../types.ts';

const TRIES = 200;

/** A board, and links that win it under these rules with no dead end and no fuse burnt. */
export function dealQuest(layout: Omit<Layout, 'timeLimitMs'>, rules: Rules, random: Random): Deal {
  const drawn = parseBoard(layout.shape);
  const shifts = shiftsOf(startGame(rules, drawn));
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const plain = deal({ ...layout, shifts }, random);
    const board = mapTiles(plain.board, (tile, cell) =>
      tile < KEY ? tile + markOf(drawn.cells[cell] as Tile) : tile,
    );
    const solution = rehearse(startGame({ ...rules, undo: false }, board), plain.solution);
    if (solution) return { board, solution };
  }
  throw new UndealableShape();
}

/** Follows the plan wherever it still holds. Null if that does not win. */
function rehearse(game: Game, plan: readonly Pair[]): Pair[] | null {
  const links: Pair[] = [];
  while (game.pairsLeft > 0) {
    const pair = choose(game, plan);
    if (!pair) return null;
    const burns = game.board.cells.some((tile, cell) => fuseOf(tile) === 1 && !pair.includes(cell));
    const played = step(game, { command: { kind: 'link', from: pair[0], to: pair[1] }, at: 0 });
    if (burns || !played.ok || played.entry.shuffled) return null;
    links.push(pair);
    game = played.game;
  }
  return links;
}

function choose({ board }: Game, plan: readonly Pair[]): Pair | undefined {
  const isUrgent = (cell: number) => [1, 2].includes(fuseOf(board.cells[cell] as Tile));
  const rescue = board.cells.some((_, cell) => isUrgent(cell))
    ? findPairs(board).find((pair) => pair.some(isUrgent))
    : undefined;
  return (
    rescue ?? plan.find((pair) => !judgePair(board, ...pair).refusal) ?? findPairs(board, 1)[0]
  );
}
