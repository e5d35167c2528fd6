// What attacks do to one seat's game. What passes between the seats is in `battle.ts`.
import { isGem, mirrorCell, withCells } from './board.ts';
import { inRandomOrder } from './random.ts';
import { rulebookOf } from './rulebooks.ts';
import { FLOWS, settled } from './shift.ts';
import {
  ATTACKS,
  EMPTY,
  type Attack,
  type Battle,
  type Board,
  type Command,
  type Game,
  type Random,
  type Rules,
  type ShiftRule,
  type AttackRecord,
  type Tile,
} from './types.ts';

export const EMPTY_BATTLE: Battle = {
  held: [],
  tailwind: 0,
  wards: 0,
  sealedUntil: 0,
  priorLinkAt: 0,
  sent: [],
  taken: [],
};

/** The attack that a tile carries, if any. */
export const attackOf = (rules?: Rules, tile?: Tile): Attack | undefined =>
  rules?.attacks && ATTACKS.find((attack) => rules.attacks?.[attack] === tile);

/** The first moment at which a command may follow the last. */
export const earliestFor = ({ at, battle }: Game, command: Command): number =>
  battle && 'from' in command ? Math.max(at, battle.sealedUntil) : at;

/**
 * Updates a seat's attacks after a link. An attack tile earns its attack, and tailwind links earn
 * the three harmful ones in turn. A full hand earns nothing.
 */
export function earnAttacks(
  { rules, lastLinkAt }: Game,
  battle: Battle,
  gem?: Tile,
  hasTailwind = false,
): Battle {
  const { attacksHeld, tailwindLinks } = rulebookOf(rules);
  const tailwind = battle.tailwind + Number(hasTailwind);
  const earnsAttack = hasTailwind && tailwind % tailwindLinks === 0;
  const forTailwind = earnsAttack ? ATTACKS[(tailwind / tailwindLinks - 1) % 3] : undefined;
  const earned = [attackOf(rules, gem), forTailwind].filter((attack) => attack !== undefined);
  const held = [...battle.held, ...earned].slice(0, attacksHeld);
  return { ...battle, held, tailwind, priorLinkAt: lastLinkAt };
}

export function fire(battle: Battle, strike: AttackRecord): Battle {
  const spent = battle.held.indexOf(strike.attack);
  const held = battle.held.filter((_, index) => index !== spent);
  return { ...battle, held, sent: [...battle.sent, strike] };
}

/** Applies a hit. An overdue hit ignores amulets, and also seals the board. */
export function applyHit(
  game: Game,
  battle: Battle,
  strike: AttackRecord,
  rule: ShiftRule,
  overdue = false,
): Partial<Game> {
  const { attack, at } = strike;
  const { sealMs, sandPairs } = rulebookOf(game.rules);
  const warded = attack !== 'amulet' && battle.wards > 0 && !overdue;
  const effect = warded ? null : attack;
  const seals = Number(effect === 'seal') + Number(overdue);
  const hit = {
    battle: {
      ...battle,
      wards: battle.wards + Number(effect === 'amulet') - Number(warded),
      sealedUntil: seals ? Math.max(at, battle.sealedUntil) + seals * sealMs : battle.sealedUntil,
      struckAt: overdue || attack === 'amulet' ? battle.struckAt : at,
      taken: [...battle.taken, warded ? { ...strike, warded } : strike],
    },
  };
  if (effect === 'mirage') {
    const board = mirror(game.board, rule);
    const opening = mirror(game.opening, rule);
    return { ...hit, board, opening, hint: null };
  }
  if (effect !== 'sandstorm') return hit;
  const sand = Math.min(sandPairs, game.pairs - game.pairsLeft);
  return { ...hit, pairsLeft: game.pairsLeft + sand, credit: (game.credit ?? 0) - sand };
}

/**
 * A mirage normally flips the board left to right. If tiles slide sideways, it flips top to bottom
 * instead, so that they stay at rest.
 */
export const mirrorsRows = (rule: ShiftRule): boolean => FLOWS[rule]?.vertical === false;

function mirror(board: Board, rule: ShiftRule): Board {
  const { cells } = board;
  const acrossRows = mirrorsRows(rule);
  return withCells(
    board,
    cells.map((_, cell) => cells[mirrorCell(board, cell, acrossRows, !acrossRows)] as Tile),
  );
}

/** Drops pairs of plain gems into empty cells of the board's own shape. */
export function addSandPairs(
  { board, opening, rules }: Game,
  pairs: number,
  rule: ShiftRule,
  random: Random,
): Board {
  const cells = board.cells.slice();
  const free = [...cells.keys()].filter(
    (cell) => cells[cell] === EMPTY && isGem(opening.cells[cell]),
  );
  const plain = opening.cells.filter((tile) => isGem(tile) && !attackOf(rules, tile));
  const gems = inRandomOrder(plain, random);
  inRandomOrder(free, random)
    .slice(0, 2 * pairs)
    .forEach((cell, index) => (cells[cell] = gems[index >> 1] as Tile));
  return settled(board, cells, rule);
}
