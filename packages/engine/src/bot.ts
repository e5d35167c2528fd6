import { earliestFor } from './attacks.ts';
import { cellsWhere, fuseOf, gemOf, isExposed, isGem, markOf } from './board.ts';
import { phaseAt } from './clock.ts';
import { findPairs, judgePair } from './link.ts';
import { isBeside } from './marks.ts';
import { propsLeft } from './props.ts';
import { wantedCells } from './quest/goals.ts';
import { FULL_CHARGE } from './quest/relics.ts';
import { seededRandom } from './random.ts';
import { rulebookOf } from './rulebooks.ts';
import { step } from './step.ts';
import {
  FLASH,
  ICE,
  LANTERN,
  VEIL,
  type Board,
  type Command,
  type Entry,
  type Game,
  type Pair,
  type Random,
  type Tile,
} from './types.ts';

export const PACES = ['beginner', 'regular', 'expert'] as const;
export type Pace = (typeof PACES)[number];

export interface Skill {
  readonly tapsMs: number;
  readonly effortMs: number;
}

/** The time for two taps, and the time for one unit of effort. Estimates, not measured on people. */
export const SKILLS: Readonly<Record<Pace, Skill>> = {
  beginner: { tapsMs: 1100, effortMs: 950 },
  regular: { tapsMs: 650, effortMs: 440 },
  expert: { tapsMs: 380, effortMs: 175 },
};

/** Effort per square root of the tiles that are new to the eye, and of those that just slid. */
const NEW_BOARD_EFFORT = 0.5;
const SLIDE_EFFORT = 0.2;

/** How much the pace varies from one game to the next, and from one link to the next. */
const GAME_SPREAD = 0.12;
const LINK_SPREAD = 0.25;

/** After this much effort, a player of an expedition gives up looking and reaches for a prop. */
const PATIENCE = 3.5;
const PROPS_WHEN_STUCK = ['compass', 'bomb', 'shuffle'] as const;

/** The share of its glances that a bot gives to the tiles that its goal needs. */
const FOCUS = 0.6;

/**
 * Plays a game until it is cleared or time runs out, and returns the log. It uses a relic as soon as
 * that is charged, and props only in an expedition. A steady bot has no good or bad days.
 */
export function playBot(
  game: Game,
  pace: Pace,
  random: Random,
  { isSteady = false } = {},
): Entry[] {
  if (findPairs(game.board, 1).length === 0) return [];
  const { tapsMs, effortMs } = SKILLS[pace];
  const gameFactor = noise(GAME_SPREAD, isSteady ? () => 0.5 : random);
  const log: Entry[] = [];
  let reorienting = effortToTakeIn(game);

  while (phaseAt(game, game.at) === 'playing') {
    const { command, effort } = decide(game, random);
    const delay =
      (tapsMs + effortMs * (reorienting + effort)) * gameFactor * noise(LINK_SPREAD, random);
    const result = step(game, { command, at: game.at + Math.round(delay) });
    if (!result.ok) break;
    const next = result.game;
    log.push(result.entry);
    reorienting = result.entry.shuffled ? effortToTakeIn(next) : effortToFollow(game, next);
    game = next;
  }
  return log;
}

function decide(game: Game, random: Random): { command: Command; effort: number } {
  if (game.rules.relics && game.quest?.charge === FULL_CHARGE)
    return { command: { kind: 'relic' }, effort: 0 };
  const { pair, effort } = game.hint ? { pair: game.hint, effort: 0 } : search(game, random);
  const [from, to] = pair;
  const isStuck = game.rules.bank && effort > PATIENCE;
  const kind = isStuck && PROPS_WHEN_STUCK.find((prop) => propsLeft(game, prop) > 0);
  if (!kind) return { command: { kind: 'link', from, to }, effort };
  return { command: kind === 'bomb' ? { kind, from, to } : { kind }, effort: PATIENCE };
}

/**
 * A bot's next link in a battle, where its board may change at any moment. It follows from the game
 * and the seed alone, so the effort of following a link is spent before it rather than after.
 */
export function planLink(game: Game, { tapsMs, effortMs }: Skill, seed: number): Entry {
  const random = seededRandom(seed, game.links);
  const pace = noise(GAME_SPREAD, seededRandom(seed)) * noise(LINK_SPREAD, random);
  const { pair, effort } = search(game, random);
  const command = { kind: 'link', from: pair[0], to: pair[1] } as const;
  const earliest = earliestFor(game, command);

  let since = game.lastLinkAt;
  let reorienting = game.links === 0 ? effortToTakeIn(game) : 0;
  for (const { attack, at, warded } of game.battle?.taken ?? []) {
    if (warded || at < game.lastLinkAt) continue;
    if (attack === 'mirage') [since, reorienting] = [at, effortToTakeIn(game)];
    if (attack === 'sandstorm')
      reorienting += effortToTakeIn({ pairsLeft: rulebookOf(game.rules).sandPairs });
  }
  const tried = step(game, { command, at: earliest });
  if (tried.ok)
    reorienting += tried.entry.shuffled
      ? effortToTakeIn(tried.game)
      : effortToFollow(game, tried.game);
  const foundAt = since + effortMs * (reorienting + effort) * pace;
  return { command, at: Math.round(Math.max(foundAt, earliest) + tapsMs * pace) };
}

/**
 * Glances at random tiles until it notices a link from one, so few open links among many tiles
 * take many glances. Fuses catch its eye first, and so does the last gem where that pays.
 * The board must have an open link, which `step` sees to after every move.
 */
function search(game: Game, random: Random): { pair: Pair; effort: number } {
  const { board, rules, earnings } = game;
  const { cells } = board;
  const tiles = [...cells.keys()].filter((cell) => isGem(cells[cell]));
  const kinds = new Set(tiles.map((cell) => gemOf(cells[cell] as Tile))).size;
  const wanted = rules.bank?.pays.sameGem && earnings?.lastGem;
  const conspicuous = tiles.filter((cell) => fuseOf(cells[cell] as Tile) || cells[cell] === wanted);
  const useful = usefulCells(game);
  const glance = () => {
    const among = useful.length > 0 && random() < FOCUS ? useful : tiles;
    return among[Math.floor(random() * among.length)] as number;
  };
  for (let glances = 1; ; glances++) {
    const from = conspicuous[glances - 1] ?? glance();
    const to = noticeTwin(board, from, random);
    // A square root, because people rule out whole regions at once and remember what they have
    // seen.
    if (to !== null) return { pair: [from, to], effort: Math.sqrt(glances * Math.sqrt(kinds)) };
  }
}

/** The gems that help, and those that the goal wants or, where they are covered, their neighbours. */
function usefulCells({ board, rules: { goal }, quest }: Game): number[] {
  if (!quest) return [];
  const wanted = goal ? wantedCells(goal, board, quest.dug) : [];
  const isCovered = (cell: number) =>
    markOf(board.cells[cell] as Tile) === ICE || !isExposed(board, cell);
  const covered = goal?.kind === 'order' ? [] : wanted.filter(isCovered);
  return cellsWhere(board, (tile, cell) => {
    const mark = markOf(tile);
    if (!isGem(tile) || mark === VEIL) return false;
    const helps = mark === LANTERN || mark === FLASH;
    return helps || wanted.includes(cell) || isBeside(board, cell, covered);
  });
}

/** A neighbour is always noticed; each step and turn of a path makes it easier to overlook. */
function noticeTwin(board: Board, from: number, random: Random): number | null {
  let noticed: number | null = null;
  let clearest = 0;
  board.cells.forEach((_, to) => {
    const { bridge } = judgePair(board, from, to);
    if (!bridge) return;
    const salience = 1 / (Math.sqrt(bridge.length) * (1 + bridge.turns / 2));
    if (salience > clearest && random() < salience) [noticed, clearest] = [to, salience];
  });
  return noticed;
}

const effortToTakeIn = ({ pairsLeft }: Pick<Game, 'pairsLeft'>): number =>
  NEW_BOARD_EFFORT * Math.sqrt(2 * pairsLeft);

function effortToFollow({ board: before }: Game, { board: after, quest }: Game): number {
  const slid = after.cells.filter(
    (tile, cell) => isGem(tile) && gemOf(tile) !== gemOf(before.cells[cell] as Tile),
  );
  const changed = (quest?.swept.length ?? 0) + (quest?.act?.cells.length ?? 0);
  return SLIDE_EFFORT * Math.sqrt(slid.length + changed);
}

/** A factor that averages 1: mostly a little under, now and then far over, like reaction times. */
function noise(spread: number, random: Random): number {
  const bell = 2 * (random() + random() + random() - 1.5);
  return Math.exp(spread * bell - spread ** 2 / 2);
}
