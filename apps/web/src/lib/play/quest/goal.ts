// The pictures and texts for a game's goal and relic.
import {
  ASTROLABE_HINTS,
  gemOf,
  LAMP_MS,
  markOf,
  sizeOfGoal,
  TIGER_PAIRS,
  VEIL,
  wantedCells,
  type Act,
  type City,
  type Game,
  type Goal,
  type Tile,
} from '@raiders/engine';
import { t } from '$lib/kit/i18n.svelte.ts';

const GOAL_ART = {
  clear: 'star',
  order: 'goals/merchant',
  dig: 'goals/piece',
  road: 'goals/camel',
  free: 'goals/snow',
};

export const goalArt = (goal?: Goal): string =>
  `/art/${goal?.kind === 'guardian' ? `guardians/${goal.place}` : GOAL_ART[goal?.kind ?? 'clear']}.svg`;

const ACT_ART: Record<Act, string> = {
  soldiers: 'tiles/soldier',
  veil: 'tiles/veil',
  freeze: 'goals/snow',
  lock: 'tiles/lock',
  fuse: 'flame',
  turn: 'shuffle',
};

export const actArt = (act: Act): string => `/art/${ACT_ART[act]}.svg`;

/** How much a goal still asks for, and how much it did at first. Without a goal, it counts pairs. */
export function progressOf({ rules: { goal }, opening, quest, pairs, pairsLeft }: Game) {
  return goal && quest
    ? { left: quest.left, full: sizeOfGoal(goal, opening) }
    : { left: pairsLeft, full: pairs };
}

export function describeProgress(game: Game): string {
  const { left, full } = progressOf(game);
  const kind = game.rules.goal?.kind ?? 'clear';
  if (kind === 'guardian') return t.quest.strengthLeft(left, full);
  return left === 0 ? t.quest.met : t.quest.left[kind](left);
}

/** What to say of a win, where that is more than "cleared". */
export const describeWin = ({ rules: { goal } }: Game): string | undefined =>
  goal?.kind === 'guardian' ? t.quest.falls(t.quest.guardians[goal.place][0]) : undefined;

/** The cells to point out for the goal. A veiled gem is not given away. */
export function markedCells({ rules: { goal }, board, quest }: Game): number[] {
  if (!goal || goal.kind === 'free') return [];
  const cells = wantedCells(goal, board, quest?.dug);
  return cells.filter(
    (cell) => goal.kind !== 'order' || markOf(board.cells[cell] as Tile) !== VEIL,
  );
}

/** What a screen reader is told of each marked cell. */
export function notesOf(game: Game): Record<number, string> {
  const kind = game.rules.goal?.kind;
  if (!kind || kind === 'free' || kind === 'guardian') return {};
  return Object.fromEntries(markedCells(game).map((cell) => [cell, t.quest.notes[kind]]));
}

export const pairsOf = ({ board }: Game, gem: Tile): number =>
  board.cells.filter((tile) => gemOf(tile) === gem).length / 2;

const POWER_FIGURES: Partial<Record<City, number>> = {
  xian: TIGER_PAIRS,
  samarkand: ASTROLABE_HINTS,
  petra: LAMP_MS / 1000,
};

export const describePower = (relic: City): string =>
  t.quest.powers[relic](POWER_FIGURES[relic] ?? 0);

/** Whether `game` is `before` and one move that took tiles. An undo or a jump is not. */
export const isMove = (before: Game, game: Game): boolean =>
  game.head === before.head + 1 &&
  game.quest !== before.quest &&
  game.pairsLeft <= before.pairsLeft;
