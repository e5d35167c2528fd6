import { isGem } from './board.ts';
import { phaseAt } from './clock.ts';
import { findBridge, findPairs } from './link.ts';
import { step } from './step.ts';
import type { Board, Entry, Game, Pair, Random } from './types.ts';

export const PACES = ['beginner', 'regular', 'expert'] as const;
export type Pace = (typeof PACES)[number];

/** The time for two taps, and the time for one unit of `searchEffort`. */
const SKILLS: Readonly<Record<Pace, { tapsMs: number; lookMs: number }>> = {
  beginner: { tapsMs: 1100, lookMs: 1300 },
  regular: { tapsMs: 650, lookMs: 580 },
  expert: { tapsMs: 380, lookMs: 230 },
};

/** Extra effort, per square root of the tiles that are new to the eye or have just slid. */
const NEW_BOARD_EFFORT = 0.35;
const SLIDE_EFFORT = 0.15;

/** Spreads, as the deviation of a logarithm: from one game to the next, and one link to the next. */
const FORM_SPREAD = 0.12;
const LUCK_SPREAD = 0.6;

interface Sighting {
  readonly pair: Pair;
  /** How readily the eye finds it: 1 for neighbours, less with distance and turns. */
  readonly salience: number;
}

/** The log of a player with no props, from this unpaused game until it clears or time runs out. */
export function playBot(game: Game, pace: Pace, random: Random): Entry[] {
  const { tapsMs, lookMs } = SKILLS[pace];
  const form = noise(FORM_SPREAD, random);
  const log: Entry[] = [];
  let reorienting = takingIn(game);

  while (phaseAt(game, game.at) === 'playing') {
    const sightings = survey(game.board);
    const effort = reorienting + searchEffort(game, sightings) * noise(LUCK_SPREAD, random);
    const at = game.at + Math.round(form * (tapsMs + lookMs * effort));
    const [from, to] = notice(sightings, random);
    const result = step(game, { command: { kind: 'link', from, to }, at });
    if (!result.ok) break;
    log.push(result.entry);
    reorienting = result.entry.shuffled ? takingIn(result.game) : following(game, result.game);
    game = result.game;
  }
  return log;
}

function survey(board: Board): Sighting[] {
  return findPairs(board).map((pair) => {
    const { length = 1, turns = 0 } = findBridge(board, ...pair) ?? {};
    return { pair, salience: 1 / (Math.sqrt(length) * (1 + turns / 2)) };
  });
}

/** Grows with the clutter of tiles and kinds, and falls with what there is to find. */
function searchEffort({ board, pairsLeft }: Game, sightings: readonly Sighting[]): number {
  const kinds = new Set(board.cells.filter(isGem)).size;
  return Math.sqrt((pairsLeft * Math.sqrt(kinds)) / (2 * totalSalience(sightings)));
}

/** Picks a pair with odds in proportion to its salience. */
function notice(sightings: readonly Sighting[], random: Random): Pair {
  let draw = random() * totalSalience(sightings);
  const seen = sightings.find(({ salience }) => (draw -= salience) < 0) ?? sightings[0];
  if (!seen) throw new Error('The bot needs a board with an open link');
  return seen.pair;
}

const totalSalience = (sightings: readonly Sighting[]): number =>
  sightings.reduce((sum, { salience }) => sum + salience, 0);

const takingIn = ({ pairsLeft }: Game): number => NEW_BOARD_EFFORT * Math.sqrt(2 * pairsLeft);

/** The effort of finding again the tiles that slid. */
function following(before: Game, after: Game): number {
  const slid = after.board.cells.filter(
    (tile, cell) => isGem(tile) && tile !== before.board.cells[cell],
  );
  return SLIDE_EFFORT * Math.sqrt(slid.length);
}

/** A factor that averages 1: mostly a little under, now and then far over, like reaction times. */
function noise(spread: number, random: Random): number {
  const bell = 2 * (random() + random() + random() - 1.5);
  return Math.exp(spread * bell - spread ** 2 / 2);
}
