import { addSandPairs, applyHit, earliestFor, earnAttacks, EMPTY_BATTLE, fire } from './attacks.ts';
import { LONG_COMBO, payOut } from './bank.ts';
import { countPairs, withCells } from './board.ts';
import { deadline, hasEnded } from './clock.ts';
import { shuffle } from './deal.ts';
import { findLink, findPairs, judgePair } from './link.ts';
import { takeMarked } from './marks.ts';
import { EMPTY_BAG, isProp, propsLeft } from './props.ts';
import { answerMove, startQuest, takeInQuest } from './quest/quest.ts';
import { FULL_CHARGE } from './quest/relics.ts';
import { seededRandom } from './random.ts';
import { rulebookOf } from './rulebooks.ts';
import { comboAt, multiplierIn } from './score.ts';
import { shiftRuleOf, takePair, type Slides } from './shift.ts';
import { countedOf } from './standings.ts';
import type {
  Board,
  Change,
  Command,
  Entry,
  Game,
  Layout,
  Random,
  RuleRefusal,
  Rules,
  SeatOptions,
  Tile,
} from './types.ts';

export interface Played {
  readonly ok: true;
  readonly game: Game;
  /** The entry to store, with the result of any shuffle. */
  readonly entry: Entry;
  /** Set if a report was asked for. */
  readonly change?: Change;
}

export type Step = Played | { readonly ok: false; readonly refusal: RuleRefusal };

interface Options {
  /** Also tell what happened. A screen needs that, and a server does not. */
  readonly report?: boolean;
  /** Once the log is this long, pauses and undos are refused. No other command can go on for ever. */
  readonly maxEntries?: number;
}

/** An entry as a player submits it. They do not get to choose the result of a shuffle. */
type Attempt = Omit<Entry, 'shuffled' | 'clamped'>;

type Draft = { -readonly [Key in keyof Game]: Game[Key] };

/** A layout's rules: against the clock, with no pause and no props unless `options` say so. */
export function rulesFor(
  { shifts, timeLimitMs }: Pick<Layout, 'shifts' | 'timeLimitMs'>,
  options: Partial<Pick<Rules, 'relaxed' | 'pausable' | 'props' | 'undo'>> = {},
): Rules {
  const { relaxed = false, pausable = false, props = EMPTY_BAG, undo } = options;
  const rules: Rules = { version: 1, shifts, timeLimitMs, relaxed, pausable, props };
  return undo ? { ...rules, version: 2, undo } : rules;
}

export function startGame(rules: Rules, opening: Board, seat: SeatOptions = {}): Game {
  const pairs = countPairs(opening);
  const game: Draft = {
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
  if (rules.attacks) game.battle = EMPTY_BATTLE;
  if (rulebookOf(rules).quest) game.quest = startQuest(rules, opening);
  if (seat.team !== undefined) game.team = seat.team;
  for (const [from, to] of seat.headStart ?? []) {
    game.board = takePair(game.board, from, to, shiftRuleOf(game));
    game.pairsLeft--;
    game.credit = pairs - game.pairsLeft;
  }
  return game;
}

/**
 * All the rules of play, for the browser and the server alike. It makes every shuffle itself, and
 * ignores any that comes with the attempt.
 */
export function step(
  game: Game,
  { command, at, countsAt, tailwind, overdue }: Attempt,
  options?: Options,
): Step {
  let entry: Entry = { command, at };
  if (countsAt !== undefined) entry = { ...entry, countsAt };
  if (tailwind) entry = { ...entry, tailwind };
  if (overdue) entry = { ...entry, overdue };
  return play(game, entry, options);
}

/** Applies an entry that was accepted before, trusting the shuffle that is stored in it. */
export function replay(game: Game, entry: Entry, options?: Options): Played {
  const result = play(game, entry, options);
  if (result.ok) return result;
  throw new Error(`Entry ${game.head} of a log is illegal: ${result.refusal}`);
}

export const fold = (game: Game, log: readonly Entry[]): Game =>
  log.reduce((state, entry) => replay(state, entry).game, game);

const takesTiles = (command: Command): boolean => 'from' in command || command.kind === 'relic';

function play(game: Game, given: Entry, { report, maxEntries = Infinity }: Options = {}): Step {
  const refusal = check(game, given, maxEntries);
  if (refusal) return { ok: false, refusal };

  const slides = report ? new Map<number, number>() : undefined;
  const next = apply(game, given, slides);
  let entry = given;
  const sand = given.command.kind === 'hit' ? next.pairsLeft - game.pairsLeft : 0;
  if (sand > 0 || needsShuffle(next, given)) {
    const shuffled =
      given.shuffled ?? (sand > 0 ? cellsAfterSandstorm(next, sand) : shuffledCells(next));
    next.board = withCells(next.board, shuffled);
    next.hint = null;
    if (takesTiles(given.command)) next.deadEnds = (game.deadEnds ?? 0) + 1;
    entry = { ...given, shuffled };
  }
  if (next.quest?.hints && takesTiles(given.command)) next.hint = hintFor(next);
  if (game.counted || entry.countsAt !== undefined) next.counted = countedAfter(game, entry, next);
  const played: Played = { ok: true, game: next, entry };
  return slides ? { ...played, change: changeOf(game, played, slides) } : played;
}

/**
 * Applies an entry to the counted game, where a late entry is made when it arrived and extends no
 * combo. That game can run out of time sooner than the one that is played, and then stays as it is.
 */
function countedAfter(before: Game, entry: Entry, { board, pairsLeft, quest }: Game): Game {
  const counted = countedOf(before);
  const { command, countsAt } = entry;
  const at = Math.max(countsAt ?? entry.at, earliestFor(counted, command));
  if (counted.head < before.head || at > deadline(counted)) return counted;
  const next = apply(counted, { ...entry, at, clamped: countsAt !== undefined });
  // Combos melt ice and charge relics, so the two games could drift apart. Take the board and the
  // quest from the played game, since the next entry was made on those.
  return quest ? { ...next, board, pairsLeft, quest } : { ...next, board };
}

function check(game: Game, { command, at }: Entry, maxEntries: number): RuleRefusal | null {
  if (!rulebookOf(game.rules).commands.includes(command.kind)) return 'not-in-rules';
  if (hasEnded(game)) return 'run-over';
  if (game.head >= maxEntries && ['pause', 'undo'].includes(command.kind)) return 'log-full';
  if (at < game.at) return 'out-of-order';
  if (at > deadline(game)) return 'late';
  if (command.kind === 'resign') return null;
  if (game.clock.pausedAt !== null) return command.kind === 'resume' ? null : 'paused';
  if (isProp(command.kind) && propsLeft(game, command.kind) <= 0) return 'no-prop';
  if (at < earliestFor(game, command)) return 'sealed';

  switch (command.kind) {
    case 'link':
    case 'bomb':
      return judgePair(game.board, command.from, command.to, command.kind).refusal;
    case 'compass':
      return game.hint ? 'prop-not-needed' : null;
    case 'hourglass':
      return game.rules.relaxed ? 'prop-not-needed' : null;
    case 'shuffle':
      return null;
    case 'relic':
      if (!game.rules.relics) return 'not-in-rules';
      return game.quest?.charge === FULL_CHARGE ? null : 'not-charged';
    case 'attack':
      return game.battle?.held.includes(command.attack) ? null : 'no-prop';
    case 'hit':
      return game.battle ? null : 'not-in-rules';
    case 'undo':
      return game.before ? null : game.rules.undo ? 'nothing-to-undo' : 'not-in-rules';
    case 'pause':
      return game.rules.pausable ? null : 'cannot-pause';
    case 'resume':
      return 'not-paused';
  }
}

function apply(
  game: Game,
  { command, at, clamped, tailwind, overdue }: Entry,
  slides?: Slides,
): Draft {
  const rulebook = rulebookOf(game.rules);
  const { clock, used, battle } = game;
  const next: Draft = { ...game, head: game.head + 1, at };
  if (isProp(command.kind)) {
    next.used = { ...used, [command.kind]: used[command.kind] + 1 };
    if (rulebook.propsEndCombos) next.combo = 0;
  }

  switch (command.kind) {
    case 'link':
      if (game.rules.undo) next.before = game;
      next.links++;
      next.lastLinkAt = at;
      next.combo = clamped ? 0 : comboAt(game, at) + 1;
      next.bestCombo = Math.max(game.bestCombo, next.combo);
      next.comboPoints += (multiplierIn(rulebook, next.combo) - 1) * rulebook.linkPoints;
      if (battle) next.battle = earnAttacks(game, battle, game.board.cells[command.from], tailwind);
      break;
    case 'attack':
    case 'hit': {
      const { kind, ...fields } = command;
      const strike = { ...fields, at };
      if (battle && kind === 'attack') next.battle = fire(battle, strike);
      else if (battle)
        Object.assign(next, applyHit(game, battle, strike, shiftRuleOf(game), overdue));
      break;
    }
    case 'compass':
      next.hint = hintFor(game);
      break;
    case 'hourglass':
      next.clock = { ...clock, rangeMs: clock.rangeMs + rulebook.hourglassMs };
      break;
    case 'undo': {
      const { head, pauses } = next;
      return { ...(game.before as Game), head, at, clock, used, pauses, combo: 0, hint: null };
    }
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
    case 'relic':
      // Using a relic takes a moment, which must not end the combo.
      if (comboAt(game, at) > 0) next.lastLinkAt = at;
      next.before = undefined;
      break;
    case 'bomb':
    case 'shuffle':
      if (game.before) next.before = undefined;
      break;
    default:
      command satisfies never;
  }

  const { bank } = game.rules;
  const melts = command.kind === 'link' && next.combo >= LONG_COMBO ? bank?.melts : 0;
  const quest = takesTiles(command) && game.quest;
  if (quest) Object.assign(next, takeInQuest(next, quest, command, { melts, slides }));
  else if ('from' in command) {
    const { from, to } = command;
    next.board = bank
      ? takeMarked(game.board, [from, to], shiftRuleOf(game), { melts, slides })
      : takePair(game.board, from, to, shiftRuleOf(game), slides);
    next.pairsLeft--;
    next.hint = null;
  }
  // Pay before the guardian acts or the board is swept, or that would count as ice melted and veils
  // lifted.
  if (bank) Object.assign(next, payOut(bank, game, next, command));
  if (quest && next.quest) Object.assign(next, answerMove(next, next.quest, command));
  return next;
}

const hintFor = ({ board }: Game): Game['hint'] => findPairs(board, 1)[0] ?? null;

/** Called after the tiles have slid, since that can open a link or close the last one. */
function needsShuffle({ board, pairsLeft }: Game, { command }: Entry): boolean {
  if (command.kind === 'shuffle') return true;
  return takesTiles(command) && pairsLeft > 0 && findPairs(board, 1).length === 0;
}

/** Seeded from what is on screen, so that the browser predicts it. */
const randomFor = (game: Game): Random => seededRandom(game.head, ...game.board.cells);

const shuffledCells = (game: Game): readonly Tile[] => shuffle(game, randomFor(game)).board.cells;

function cellsAfterSandstorm(game: Game, pairs: number): readonly Tile[] {
  const board = addSandPairs(game, pairs, shiftRuleOf(game), randomFor(game));
  return findPairs(board, 1).length > 0 ? board.cells : shuffledCells({ ...game, board });
}

function changeOf(before: Game, { game, entry }: Played, slides: Change['slides']): Change {
  const { command, shuffled } = entry;
  const { linkPoints } = rulebookOf(game.rules);
  return {
    taken: 'from' in command ? [command.from, command.to] : null,
    path: command.kind === 'link' ? findLink(before.board, command.from, command.to) : null,
    points: (game.links - before.links) * linkPoints + game.comboPoints - before.comboPoints,
    slides,
    shuffled: shuffled !== undefined && command.kind !== 'hit',
  };
}
