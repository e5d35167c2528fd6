// Deals and plays 10×14 boards under every shift rule, in a process of its own, and answers each
// message with the CPU that this took.
import {
  deal,
  findPairs,
  fold,
  raceLayout,
  rulesFor,
  SHIFT_RULES,
  startGame,
  step,
  type Entry,
  type Game,
} from '@raiders/engine';
import { secureRandom } from '@raiders/server/ops/random';
import { sum } from '../report.ts';

export interface EngineCosts {
  readonly dealMicros: number;
  readonly stepMicros: number;
}

const BOARDS_PER_RULE = 40;

function timed<T>(work: () => T): [micros: number, result: T] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [user + system, result];
}

/** Random links, so that dead ends come up. Their shuffles are left out, for `step` to make. */
function playThrough(game: Game): Entry[] {
  const log: Entry[] = [];
  for (let pairs; (pairs = findPairs(game.board)).length > 0;) {
    const [from, to] = pairs[Math.floor(Math.random() * pairs.length)] ?? [0, 0];
    const entry: Entry = { command: { kind: 'link', from, to }, at: 500 * game.head };
    const result = step(game, entry);
    if (!result.ok) throw new Error(`An open link was refused: ${result.refusal}`);
    log.push(entry);
    game = result.game;
  }
  return log;
}

function measure(): EngineCosts {
  const layouts = SHIFT_RULES.flatMap((shift) =>
    Array.from({ length: BOARDS_PER_RULE }, () => raceLayout('large', shift, secureRandom)),
  );
  const [dealing, openings] = timed(() =>
    layouts.map((layout) => startGame(rulesFor(layout), deal(layout, secureRandom).board)),
  );
  const games = openings.map((opening) => ({ opening, log: playThrough(opening) }));
  const [stepping, ends] = timed(() => games.map(({ opening, log }) => fold(opening, log)));
  const steps = sum(ends.map(({ head }) => head));
  return { dealMicros: dealing / layouts.length, stepMicros: stepping / steps };
}

process.on('message', () => process.send?.(measure()));
