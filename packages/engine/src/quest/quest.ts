// A move on a board with a goal, relics or tiles that help. The player's half comes first, and then
// the board's answer.
import { cellsWhere, fuseOf, isGem, markOf } from '../board.ts';
import { clockPosition } from '../clock.ts';
import { findBridge } from '../link.ts';
import { mapTiles, takeMarked, type TakeOptions } from '../marks.ts';
import { rulebookOf } from '../rulebooks.ts';
import { shiftRuleOf } from '../shift.ts';
import {
  EMPTY,
  FLASH,
  LANTERN,
  ROCK,
  type Board,
  type Command,
  type Game,
  type Quest,
  type Rules,
  type Tile,
} from '../types.ts';
import { sizeOfGoal, wantedCells } from './goals.ts';
import { announce, guardianAnswers } from './guardians.ts';
import { COMBO_CHARGE, FULL_CHARGE, POWERS, relicOf, twinsOf } from './relics.ts';

export function startQuest({ goal }: Rules, opening: Board): Quest {
  const left = goal ? sizeOfGoal(goal, opening) : 0;
  const next = goal?.kind === 'guardian' ? announce(goal, left, 0) : undefined;
  const counts = { acts: 0, turns: 0, charge: 0, relicsUsed: 0, hints: 0, gainedMs: 0 };
  return { ...counts, left, next, dug: [], swept: [] };
}

/** Takes a pair or uses the relic. `game` has the move's time and combo, and the board before it. */
export function takeInQuest(
  game: Game,
  quest: Quest,
  command: Command,
  options: TakeOptions,
): Partial<Game> {
  const { rules, clock, at } = game;
  const { lanternMs = 0, burntFuseMs = 0 } = rulebookOf(rules).quest ?? {};
  const pair = 'from' in command ? [command.from, command.to] : [];
  const relic = command.kind === 'relic' ? relicOf(game) : undefined;
  const power = relic ? POWERS[relic](game.board) : {};
  const before = power.board ?? game.board;
  const markAt = (cell: number) => markOf(before.cells[cell] as Tile);

  const chosen = power.taken ?? pair;
  const flashed = chosen.flatMap((cell) => (markAt(cell) === FLASH ? twinsOf(before, cell) : []));
  const taken = [...new Set([...chosen, ...flashed])];
  const board = takeMarked(before, taken, shiftRuleOf(game), { ...options, burns: !relic });

  const lanterns = taken.filter((cell) => markAt(cell) === LANTERN).length;
  const burnt = cellsWhere(before, (tile, cell) => fuseOf(tile) === 1 && !taken.includes(cell));
  const gainedMs =
    power.gainedMs ?? lanterns * lanternMs - (relic ? 0 : burnt.length * burntFuseMs);

  const { goal } = rules;
  const dug =
    goal?.kind === 'dig'
      ? goal.cells.filter(
          (cell) => quest.dug.includes(cell) || taken.includes(cell) || board.cells[cell] === EMPTY,
        )
      : quest.dug;
  const isLink = command.kind === 'link';
  const hitsTwice = isLink && findBridge(before, command.from, command.to)?.turns === 2;
  const left =
    goal?.kind === 'guardian'
      ? Math.max(0, quest.left - taken.length / 2 - Number(hitsTwice))
      : goal && wantedCells(goal, board, dug).length;

  const charged = quest.charge + (isLink ? (game.combo > 1 ? COMBO_CHARGE : 1) : 0);
  const pairsLeft = left === 0 ? 0 : game.pairsLeft - taken.length / 2;
  // Each pair that goes without a link is worth an average link, so that luck adds little, and
  // nobody gains by putting the goal off.
  const { linkPoints } = rulebookOf(rules);
  const sweptPairs = game.pairsLeft - pairsLeft - pair.length / 2;
  const average = linkPoints + Math.round(game.comboPoints / (game.links || 1));
  return {
    board,
    pairsLeft,
    hint: null,
    sweptPoints: (game.sweptPoints ?? 0) + sweptPairs * average,
    clock: { ...clock, rangeMs: Math.max(clock.rangeMs + gainedMs, clockPosition(clock, at)) },
    quest: {
      ...quest,
      left: left ?? 0,
      dug,
      charge: relic ? 0 : Math.min(charged, FULL_CHARGE),
      relicsUsed: quest.relicsUsed + (relic ? 1 : 0),
      hints: power.hints ?? Math.max(0, quest.hints - pair.length / 2),
      gainedMs: quest.gainedMs + gainedMs,
      swept: taken.filter((cell) => !pair.includes(cell)),
      act: undefined,
    },
  };
}

/**
 * Sweeps the board if the goal is met. Otherwise a pair that is taken, but not a relic, brings a
 * guardian's act one step nearer.
 */
export function answerMove(game: Game, quest: Quest, command: Command): Partial<Game> {
  const { board, rules } = game;
  if (game.pairsLeft === 0) {
    return {
      board: mapTiles(board, (tile) => (tile === ROCK ? tile : EMPTY)),
      quest: { ...quest, swept: [...quest.swept, ...cellsWhere(board, isGem)] },
    };
  }
  const isAnswered = rules.goal?.kind === 'guardian' && 'to' in command;
  return isAnswered ? guardianAnswers(game, rules.goal, quest, command.to) : {};
}
