// What a guardian does. Chance has no part in it: it strikes nearest to the last link, so a player
// can draw its fire, and a replay needs nothing stored.
import { cellsWhere, distance, fuseOf, gemOf, isExposed, isGem } from '../board.ts';
import { findPairs } from '../link.ts';
import { mapTiles } from '../marks.ts';
import {
  EMPTY,
  FUSE,
  ICE,
  KEY,
  LOCK,
  SOLDIER,
  VEIL,
  type Act,
  type Board,
  type Game,
  type Guardian,
  type GuardianPhase,
  type Quest,
  type Tile,
} from '../types.ts';

/** Which of its phases a guardian is in, from 0, with this much strength left. */
export const phaseIndexOf = ({ strength, phases }: Guardian, left: number): number =>
  Math.min(phases.length - 1, Math.floor(((strength - left) * phases.length) / strength));

/** Counts down to the act that is announced, and makes it when its time has come. */
export function guardianAnswers(
  game: Game,
  guardian: Guardian,
  quest: Quest,
  near: number,
): Pick<Game, 'board' | 'quest'> {
  const { board } = game;
  if (!quest.next) return { board, quest };
  const { act: kind, due } = quest.next;
  if (due > 1) return { board, quest: { ...quest, next: { ...quest.next, due: due - 1 } } };

  const after = afterAct({ ...quest.next, ...guardian }, game, near);
  const acts = quest.acts + 1;
  return {
    board: after,
    quest: {
      ...quest,
      acts,
      turns: quest.turns + Number(kind === 'turn'),
      next: announce(guardian, quest.left, acts),
      act: { kind, cells: cellsWhere(after, (tile, cell) => tile !== board.cells[cell]) },
    },
  };
}

/** A guardian's next act. Once announced it stands, even if a new phase begins before it. */
export function announce(guardian: Guardian, left: number, actsSoFar: number): Quest['next'] {
  const { acts, every, reach } = guardian.phases[phaseIndexOf(guardian, left)] as GuardianPhase;
  return { act: acts[actsSoFar % acts.length] as Act, due: every, reach };
}

const isPlainGem = (tile: Tile) => isGem(tile) && tile < KEY;

/**
 * The board after an act. It skips any change that would leave no link, since a dead end is luck.
 */
function afterAct(
  { act, reach, fuseLinks }: { act: Act; reach: number; fuseLinks: number },
  { board: before, opening }: Game,
  near: number,
): Board {
  let board = before;
  const nearest = (test: (tile: Tile, cell: number) => boolean) =>
    cellsWhere(board, test).sort((a, b) => distance(board, a, near) - distance(board, b, near));
  const gems = nearest(isPlainGem);
  const gaps = nearest((tile, cell) => tile === EMPTY && opening.cells[cell] !== EMPTY);

  /**
   * Changes up to `reach` of these cells. `to` returns false for a cell that is to stay as it is.
   */
  function change(cells: number[], to: (tile: Tile, cell: number, made: number) => Tile | false) {
    let made = 0;
    for (const cell of cells) {
      const tile = made < reach && to(board.cells[cell] as Tile, cell, made);
      const next = tile && mapTiles(board, (old, one) => (one === cell ? tile : old));
      if (next && findPairs(next, 1).length > 0) [board, made] = [next, made + 1];
    }
  }

  if (act === 'soldiers') change(gaps, () => SOLDIER);
  if (act === 'freeze') {
    // Ice needs neighbours to thaw it, so it goes where there are three, or else the most.
    const neighbours = (cell: number) =>
      cellsWhere(board, (tile, one) => isPlainGem(tile) && distance(board, cell, one) === 1).length;
    const least = Math.min(3, Math.max(1, ...gems.map(neighbours)));
    change(gems, (gem, cell) => neighbours(cell) >= least && gem + ICE);
  }
  if (act === 'veil') {
    // Covered gems first, since a veil on any other lifts at the next link.
    gems.sort((a, b) => Number(isExposed(board, a)) - Number(isExposed(board, b)));
    change(gems, (gem) => gem + VEIL);
  }
  if (act === 'fuse') {
    // Only on gems that link now, and one of a kind, so that each can be put out.
    const open = findPairs(board).flat();
    const isLit = (gem: Tile) => board.cells.some((tile) => fuseOf(tile) && gemOf(tile) === gem);
    change(
      gems.filter((cell) => open.includes(cell)),
      (gem, _, made) => !isLit(gem) && gem + FUSE * (fuseLinks + 2 * made),
    );
  }
  if (act === 'lock') {
    // Unless keys are out already, the furthest pair that links turns into them.
    const open = findPairs(board).filter((pair) => pair.every((cell) => gems.includes(cell)));
    const far = gems.filter((cell) => open.flat().includes(cell)).at(-1) ?? -1;
    const keys = board.cells.includes(KEY) ? [] : open.find((pair) => pair.includes(far));
    if (!keys) return board;
    board = mapTiles(board, (tile, cell) => (keys.some((key) => key === cell) ? KEY : tile));
    change(gaps, () => LOCK);
  }
  return board;
}
