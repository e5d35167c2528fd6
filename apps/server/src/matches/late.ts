// Moves that were made without a connection. They are taken as if they had only just been made,
// which keeps the run ranked. Where that would cost the player the game or a pause, a one-seat
// run stands by the times that it claims instead, and is unranked.
import {
  bagOf,
  clockPosition,
  deadline,
  earliestFor,
  hasEnded,
  isProp,
  parseLog,
  phaseAt,
  sameCommand,
  startGame,
  step,
  type Entry,
  type Game,
} from '@raiders/engine';
import { Refusal, type Limits, type Receipt, type Unsent } from '@raiders/protocol';
import type { Tx } from '../db/transaction.ts';
import { appendIn } from './appender.ts';
import { judge, overfills } from './judge.ts';
import { revealNext, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { settleIfOver } from './settle.ts';
import { insertMatch, markLate, MATCHES, type NewMatch } from './store.ts';

type Claims = Unsent['entries'];

/** One way for a run to go on. */
interface Sequel {
  readonly entries: Entry[];
  game: Game;
}

/** What the log has already is skipped, so handing the same moves in twice does nothing. */
export function handIn(
  matches: Matches,
  id: string,
  playerId: string,
  unsent: Unsent,
): Promise<Receipt> {
  const { context } = matches;
  const { db, clock, limits } = context;
  return db.transaction(async (tx) => {
    const { match, run } = await matches.lockSeat(tx, id, playerId);
    const claims = newClaims(run, unsent);
    if (claims.length === 0) return { taken: 0, as: 'in-time' };

    const now = clock.now();
    const elapsed = now - match.startsAt;
    while (revealNext(match, elapsed));
    const claimed = asClaimed(run.game, claims, elapsed, limits);
    const delayed = asDelayed(match, run, claims, now, limits);
    const mayBeLate = match.policy.lateLogs !== undefined && match.runs.length === 1;
    const isLate =
      mayBeLate && (unsent.late || needsClaims(match, claimed.game, delayed.game, elapsed, limits));
    const sequel = isLate ? claimed : delayed;
    const { entries } = sequel;
    if (entries.length === 0) throw new Refusal('late');

    await commit(matches, tx, { match, run }, playerId, sequel, isLate);
    const lostCombo = delayed.game.comboPoints < claimed.game.comboPoints;
    return { taken: entries.length, as: isLate ? 'late' : lostCombo ? 'delayed' : 'in-time' };
  });
}

/** A game that the server never saw begin becomes a match that has only just ended. */
export async function enterWhole(
  matches: Matches,
  tx: Tx,
  playerId: string,
  claims: Claims,
  match: Required<Omit<NewMatch, 'startsAt' | 'seats'>>,
): Promise<void> {
  const { clock, limits } = matches.context;
  if (!inOrder(claims)) throw new Refusal('out-of-order');
  const sequel = asClaimed(
    startGame(match.rules, match.board),
    claims,
    claims.at(-1)?.at ?? 0,
    limits,
  );
  const { game } = sequel;
  const elapsed = hasEnded(game) ? game.at : deadline(game) + limits.lagAllowanceMs + 1;
  if (elapsed === Infinity) throw new Refusal('malformed', 'The game has not ended.');

  const now = clock.now();
  const seats = [{ kind: 'player', playerId } as const];
  const id = await insertMatch(tx, { ...match, seats, startsAt: now - elapsed }, now);
  await commit(matches, tx, await matches.lockSeat(tx, id, playerId), playerId, sequel, true);
}

async function commit(
  matches: Matches,
  tx: Tx,
  { match, run }: { match: Match; run: SeatedRun },
  playerId: string,
  { entries, game }: Sequel,
  isLate: boolean,
): Promise<void> {
  const { context } = matches;
  const { policy, rules } = match;
  if (isLate) await markLate(tx, run.id);
  if (match.settled) await policy.lateLogs?.reopen?.(tx, match);
  await appendIn(tx, { runId: run.id, head: run.game.head, entries });

  if (rules.props === 'bag' && isLate && policy.lateLogs?.spend) {
    const used = bagOf((prop) => game.used[prop] - run.game.used[prop]);
    await policy.lateLogs.spend(tx, playerId, used);
  } else if (rules.props === 'bag') {
    for (const { command } of entries)
      if (isProp(command.kind)) await policy.spend?.(tx, playerId, command.kind);
  }

  context.feeds.changed(tx, MATCHES, match.id);
  await settleIfOver(context, tx, (await matches.lockSeat(tx, match.id, playerId)).match);
  context.metrics.entries.inc(entries.length);
}

const inOrder = (claims: Claims) =>
  claims.every(({ at }, index) => at >= (claims[index - 1]?.at ?? 0));

function newClaims({ log, game }: SeatedRun, { seq, entries }: Unsent): Claims {
  if (seq > game.head || !inOrder(entries)) throw new Refusal('out-of-order');
  for (const [index, { command }] of parseLog(log).slice(seq).entries()) {
    const claim = entries[index];
    if (claim && !sameCommand(claim.command, command)) throw new Refusal('conflict');
  }
  return entries.slice(game.head - seq);
}

/** Refuses a log that no honest client could have made. */
function asClaimed(game: Game, claims: Claims, elapsed: number, limits: Limits): Sequel {
  const sequel: Sequel = { entries: [], game };
  if (elapsed - game.at > limits.idleRunMs + limits.lagAllowanceMs) throw new Refusal('late');
  for (const { command, at } of claims) {
    if (elapsed < 0 || at > elapsed + limits.lagAllowanceMs) throw new Refusal('early');
    if (overfills(sequel.game, command, limits)) throw new Refusal('log-full');
    // The entry before may be one whose time the server moved on.
    const result = step(sequel.game, {
      command,
      at: Math.max(Math.min(at, elapsed), earliestFor(sequel.game, command)),
    });
    if (!result.ok) throw new Refusal(result.refusal);
    sequel.entries.push(result.entry);
    sequel.game = result.game;
  }
  return sequel;
}

/** As many as would be taken if they came over the socket now. */
function asDelayed(
  match: Match,
  run: SeatedRun,
  claims: Claims,
  now: number,
  limits: Limits,
): Sequel {
  const sequel: Sequel = { entries: [], game: run.game };
  for (const claim of claims) {
    const move = { ...claim, seq: sequel.game.head };
    const verdict = judge(match, run, sequel.game, { move, now }, limits);
    if (verdict.is !== 'legal') break;
    sequel.entries.push(verdict.entry);
    sequel.game = verdict.game;
  }
  return sequel;
}

function needsClaims(
  match: Match,
  claimed: Game,
  delayed: Game,
  elapsed: number,
  { lagAllowanceMs }: Limits,
): boolean {
  const isLost = (game: Game) => ['timeout', 'resigned'].includes(phaseAt(game, elapsed));
  const ranOn = clockPosition(delayed.clock, elapsed) - clockPosition(claimed.clock, elapsed);
  const rescues = !isLost(claimed) && (delayed.head < claimed.head || ranOn > lagAllowanceMs);
  return rescues || Boolean(match.policy.lateLogs?.prefers(match, claimed, delayed));
}
