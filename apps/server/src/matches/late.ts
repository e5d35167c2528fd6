// Moves that were made without a connection. Normally they are timed as if they had only just been
// made, which keeps the run ranked. If that would cost the player the game or a pause, a one-seat
// run keeps the device's times instead, and is unranked.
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
import { judge } from './judge.ts';
import { revealDue, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { settleIfOver } from './settle.ts';
import { insertMatch, markLate, MATCHES, type NewMatch } from './store.ts';

type DeviceEntries = Unsent['entries'];

/** Entries to append to a run, and the game that they lead to. */
interface Continuation {
  readonly entries: Entry[];
  game: Game;
}

/** Entries that the log already has are skipped, so sending the same moves twice does nothing. */
export function submitLog(
  matches: Matches,
  id: string,
  playerId: string,
  unsent: Unsent,
): Promise<Receipt> {
  const { context } = matches;
  const { db, clock, limits } = context;
  return db.transaction(async (tx) => {
    const { match, run } = await matches.lockSeat(tx, id, playerId);
    const claims = newEntries(run, unsent);
    if (claims.length === 0) return { taken: 0, as: 'in-time' };

    const now = clock.now();
    const elapsed = now - match.startsAt;
    revealDue(match, elapsed);
    const claimed = atDeviceTimes(run.game, claims, elapsed, limits);
    const delayed = atArrivalTime(match, run, claims, now, limits);
    const mayBeLate = match.policy.lateLogs !== undefined && match.runs.length === 1;
    const isLate =
      mayBeLate &&
      (unsent.late || shouldUseDeviceTimes(match, claimed.game, delayed.game, elapsed, limits));
    const continuation = isLate ? claimed : delayed;
    const { entries } = continuation;
    if (entries.length === 0) throw new Refusal('late');

    await commit(matches, tx, { match, run }, playerId, continuation, isLate);
    const lostCombo = delayed.game.comboPoints < claimed.game.comboPoints;
    return { taken: entries.length, as: isLate ? 'late' : lostCombo ? 'delayed' : 'in-time' };
  });
}

/** Stores a game that was played entirely offline, as a match that has only just ended. */
export async function importOfflineGame(
  matches: Matches,
  tx: Tx,
  playerId: string,
  claims: DeviceEntries,
  match: Required<Omit<NewMatch, 'startsAt' | 'seats'>>,
): Promise<void> {
  const { clock, limits } = matches.context;
  if (!inOrder(claims)) throw new Refusal('out-of-order');
  const continuation = atDeviceTimes(
    startGame(match.rules, match.board),
    claims,
    claims.at(-1)?.at ?? 0,
    limits,
  );
  const { game } = continuation;
  const elapsed = hasEnded(game) ? game.at : deadline(game) + limits.lagAllowanceMs + 1;
  if (elapsed === Infinity) throw new Refusal('malformed', 'The game has not ended.');

  const now = clock.now();
  const seats = [{ kind: 'player', playerId } as const];
  const id = await insertMatch(tx, { ...match, seats, startsAt: now - elapsed }, now);
  await commit(matches, tx, await matches.lockSeat(tx, id, playerId), playerId, continuation, true);
}

async function commit(
  matches: Matches,
  tx: Tx,
  { match, run }: { match: Match; run: SeatedRun },
  playerId: string,
  { entries, game }: Continuation,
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

const inOrder = (claims: DeviceEntries) =>
  claims.every(({ at }, index) => at >= (claims[index - 1]?.at ?? 0));

function newEntries({ log, game }: SeatedRun, { seq, entries }: Unsent): DeviceEntries {
  if (seq > game.head || !inOrder(entries)) throw new Refusal('out-of-order');
  for (const [index, { command }] of parseLog(log).slice(seq).entries()) {
    const claim = entries[index];
    if (claim && !sameCommand(claim.command, command)) throw new Refusal('conflict');
  }
  return entries.slice(game.head - seq);
}

/**
 * Plays the entries at the times that the device gave them. Throws on a log that no honest client
 * could have made.
 */
function atDeviceTimes(
  game: Game,
  claims: DeviceEntries,
  elapsed: number,
  limits: Limits,
): Continuation {
  const continuation: Continuation = { entries: [], game };
  if (elapsed - game.at > limits.idleRunMs + limits.lagAllowanceMs) throw new Refusal('late');
  for (const { command, at } of claims) {
    if (elapsed < 0 || at > elapsed + limits.lagAllowanceMs) throw new Refusal('early');

    // The server may have moved the previous entry's time forward, so this one must not be earlier.
    const result = step(
      continuation.game,
      {
        command,
        at: Math.max(Math.min(at, elapsed), earliestFor(continuation.game, command)),
      },
      { maxEntries: limits.logEntries },
    );
    if (!result.ok) throw new Refusal(result.refusal);
    continuation.entries.push(result.entry);
    continuation.game = result.game;
  }
  return continuation;
}

/** Plays as many of the entries as would be accepted if they came over the socket now. */
function atArrivalTime(
  match: Match,
  run: SeatedRun,
  claims: DeviceEntries,
  now: number,
  limits: Limits,
): Continuation {
  const continuation: Continuation = { entries: [], game: run.game };
  for (const claim of claims) {
    const move = { ...claim, seq: continuation.game.head };
    const verdict = judge(match, run, continuation.game, { move, now }, limits);
    if (verdict.is !== 'legal') break;
    continuation.entries.push(verdict.entry);
    continuation.game = verdict.game;
  }
  return continuation;
}

function shouldUseDeviceTimes(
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
