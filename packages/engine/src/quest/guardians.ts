// What a guardian does. Chance has no part in it: it strikes nearest to the last link, so a player
// can draw its fire, and a replay needs nothing stored.
import { cellsWhere, distance, isExposed, isGem } from '../board.ts';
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

  const tiles = tilesOf({ ...quest.next, ...guardian }, game, near);
  const acts = quest.acts + 1;
  return {
    board: mapTiles(board, (tile, cell) => tiles.get(cell) ?? tile),
    quest: {
      ...quest,
      acts,
      turns: quest.turns + Number(kind === 'turn'),
      next: announce(guardian, quest.left, acts),
      act: { kind, cells: [...tiles.keys()] },
    },
  };
}

/** A guardian's next act. Once announced it stands, even if a new phase begins before it. */
export function announce(guardian: Guardian, left: number, actsSoFar: number): Quest['next'] {
  const { acts, every, reach } = guardian.phases[phaseIndexOf(guardian, left)] as GuardianPhase;
  return { act: acts[actsSoFar % acts.length] as Act, due: every, reach };
}

const isPlainGem = (tile: Tile) => isGem(tile) && tile < KEY;

/** The new tile of each cell that an act changes. */
function tilesOf(
  { act, reach, fuseLinks }: { act: Act; reach: number; fuseLinks: number },
  { board, opening }: Game,
  near: number,
) {
  const { cells } = board;
  const tiles = new Map<number, Tile>();
  const nearestFirst = (some: number[]) =>
    some.sort((a, b) => distance(board, a, near) - distance(board, b, near));
  const change = (some: number[], to: (tile: Tile, index: number) => Tile) =>
    some.slice(0, reach).forEach((cell, index) => tiles.set(cell, to(cells[cell] as Tile, index)));
  const gems = nearestFirst(cellsWhere(board, isPlainGem));
  const gaps = nearestFirst(
    cellsWhere(board, (tile, cell) => tile === EMPTY && opening.cells[cell] !== EMPTY),
  );

  if (act === 'soldiers') change(gaps, () => SOLDIER);
  if (act === 'freeze') change(gems, (gem) => gem + ICE);
  // Covered gems first, since a veil on any other lifts at the next link.
  if (act === 'veil') change(coveredFirst(board, gems), (gem) => gem + VEIL);
  if (act === 'fuse') {
    // Only on gems that link now, and one of a kind, so that each can be put out.
    const open = findPairs(board).flat();
    const lit = gems.filter((cell) => open.includes(cell));
    const kinds = lit.map((cell) => cells[cell]);
    change(
      lit.filter((cell, index) => kinds.indexOf(cells[cell]) === index),
      (gem, index) => gem + FUSE * (fuseLinks + 2 * index),
    );
  }
  if (act === 'lock') {
    // Unless keys are out already, the furthest two matching gems turn into them.
    const twinOf = (one?: number) =>
      gems.find((other) => other !== one && cells[other] === cells[one ?? -1]);
    const far = gems.filter((cell) => twinOf(cell) !== undefined).at(-1);
    if (!cells.includes(KEY) && far !== undefined) tiles.set(far, KEY).set(twinOf(far) ?? far, KEY);
    if (cells.includes(KEY) || far !== undefined) change(gaps, () => LOCK);
  }
  return tiles;
}

const coveredFirst = (board: Board, cells: number[]) =>
  cells.sort((a, b) => Number(isExposed(board, a)) - Number(isExposed(board, b)));
