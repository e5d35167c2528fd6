import { countPairs, withCells } from './board.ts';
import { deadline, hasEnded } from './clock.ts';
import { shuffle } from './deal.ts';
import { findBridge, findPairs, isPair } from './link.ts';
import { EMPTY_BAG, HOURGLASS_MS, isProp, propsLeft } from './props.ts';
import { seededRandom } from './random.ts';
import { comboAt, comboMultiplier, LINK_POINTS } from './score.ts';
import { shiftRuleAt, takePair } from './shift.ts';
import type { Board, Entry, Game, Layout, RuleRefusal, Rules, ShiftRule } from './types.ts';

/** On success, `entry` is the one to store: the given one, plus the result of any shuffle. */
export type Step =
  | { readonly ok: true; readonly game: Game; readonly entry: Entry }
  | { readonly ok: false; readonly refusal: RuleRefusal };

type Draft = { -readonly [Key in keyof Game]: Game[Key] };

/** A layout's rules: against the clock, with no pause and no props unless `options` say so. */
export function rulesFor(
  { shifts, timeLimitMs }: Pick<Layout, 'shifts' | 'timeLimitMs'>,
  options: Partial<Pick<Rules, 'relaxed' | 'pausable' | 'props'>> = {},
): Rules {
  const { relaxed = false, pausable = false, props = EMPTY_BAG } = options;
  return { version: 1, shifts, timeLimitMs, relaxed, pausable, props };
}

export function startGame(rules: Rules, opening: Board): Game {
  const pairs = countPairs(opening);
  return {
    rules,
    opening,
    board: opening,
    pairs,
    pairsLeft: pairs,
    head: 0,
    at: 0,
    clock: { rangeMs: rules.timeLimitMs, pausedMs: 0, pausedAt: null },
    links: 0,
    lastLinkAt: 0,
    combo: 0,
    bestCombo: 0,
    comboPoints: 0,
    used: EMPTY_BAG,
    pauses: 0,
    hint: null,
    resigned: false,
  };
}

/** All the rules of play. The browser and the server both fold a run's log with it. */
export function step(game: Game, entry: Entry): Step {
  const refusal = check(game, entry);
  if (refusal) return { ok: false, refusal };

  const next = apply(game, entry);
  if (!needsShuffle(next, entry)) return { ok: true, game: next, entry };

  // Seeded from what is on screen, so that the browser predicts it.
  const shuffled =
    entry.shuffled ?? shuffle(next, seededRandom(next.head, ...next.board.cells)).board.cells;
  next.board = withCells(next.board, shuffled);
  next.hint = null;
  return { ok: true, game: next, entry: { ...entry, shuffled } };
}

/** Applies entries that were accepted before. */
export function fold(game: Game, log: readonly Entry[]): Game {
  return log.reduce((state, entry) => {
    const result = step(state, entry);
    if (!result.ok) throw new Error(`Entry ${state.head} of a log is illegal: ${result.refusal}`);
    return result.game;
  }, game);
}

export const shiftRuleOf = ({ rules, pairs, pairsLeft }: Game): ShiftRule =>
  shiftRuleAt(rules.shifts, pairs, pairsLeft);

function check(game: Game, { command, at }: Entry): RuleRefusal | null {
  if (hasEnded(game)) return 'run-over';
  if (at < game.at) return 'out-of-order';
  if (at > deadline(game)) return 'late';
  if (command.kind === 'resign') return null;
  if (game.clock.pausedAt !== null) return command.kind === 'resume' ? null : 'paused';
  if (isProp(command.kind) && propsLeft(game, command.kind) <= 0) return 'no-prop';

  switch (command.kind) {
    case 'link':
      if (!isPair(game.board, command.from, command.to)) return 'not-a-pair';
      return findBridge(game.board, command.from, command.to) ? null : 'no-path';
    case 'bomb':
      return isPair(game.board, command.from, command.to) ? null : 'not-a-pair';
    case 'compass':
      return game.hint ? 'prop-not-needed' : null;
    case 'hourglass':
      return game.rules.relaxed ? 'prop-not-needed' : null;
    case 'shuffle':
      return null;
    case 'pause':
      return game.rules.pausable ? null : 'cannot-pause';
    case 'resume':
      return 'not-paused';
  }
}

function apply(game: Game, { command, at, clamped }: Entry): Draft {
  const { clock, used } = game;
  const next: Draft = { ...game, head: game.head + 1, at };
  if (isProp(command.kind)) next.used = { ...used, [command.kind]: used[command.kind] + 1 };
  if ('from' in command) {
    next.board = takePair(game.board, command.from, command.to, shiftRuleOf(game));
    next.pairsLeft--;
    next.hint = null;
  }

  switch (command.kind) {
    case 'link':
      next.links++;
      next.lastLinkAt = at;
      next.combo = clamped ? 0 : comboAt(game, at) + 1;
      next.bestCombo = Math.max(game.bestCombo, next.combo);
      next.comboPoints += (comboMultiplier(next.combo) - 1) * LINK_POINTS;
      break;
    case 'compass':
      next.hint = findPairs(game.board, 1)[0] ?? null;
      break;
    case 'hourglass':
      next.clock = { ...clock, rangeMs: clock.rangeMs + HOURGLASS_MS };
      break;
    case 'pause':
      next.clock = { ...clock, pausedAt: at };
      next.pauses++;
      next.combo = 0;
      break;
    case 'resume':
      next.clock = {
        ...clock,
        pausedAt: null,
        pausedMs: clock.pausedMs + at - (clock.pausedAt ?? at),
      };
      break;
    case 'resign':
      next.resigned = true;
      break;
  }
  return next;
}

/** Asked after the shift, which can both open and close the last link. */
function needsShuffle({ board, pairsLeft }: Game, { command }: Entry): boolean {
  if (command.kind === 'shuffle') return true;
  return 'from' in command && pairsLeft > 0 && findPairs(board, 1).length === 0;
}
