// Moves that are handed in together, after a lost connection. They are judged like any others, but
// in a one-seat match they may come after it has been settled as a time-out.
import {
  bagOf,
  countedOf,
  deadline,
  fold,
  formatLog,
  hasEnded,
  parseLog,
  phaseAt,
  sameCommand,
  startGame,
  step,
  type Game,
} from '@raiders/engine';
import { Refusal, type Receipt, type Unsent } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { appendIn } from './appender.ts';
import { judge, type Continuation } from './judge.ts';
import { extend, revealDue, takesLateLogs, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { settleIfOver, settleNow, storeResults } from './settle.ts';
import { setStanding } from './standing.ts';
import { insertMatch, MATCHES, reopenRun, type NewMatch } from './store.ts';

type Claims = Unsent['entries'];

/** Entries that the log already has are skipped, so sending the same moves twice does nothing. */
export async function submitLog(
  matches: Matches,
  id: string,
  playerId: string,
  unsent: Unsent,
): Promise<Receipt> {
  const { context } = matches;
  const { db, clock, feeds, uptime } = context;
  const now = clock.now();
  await uptime.confirm();
  return db.transaction(async (tx) => {
    const { match, run } = await matches.lockSeat(tx, id, playerId);
    const wasResigned = takeBackResignation(match, run, unsent);
    const claims = newClaims(run, unsent);
    if (claims.length === 0) return { taken: 0, as: 'in-time' };

    revealDue(match, now - match.startsAt);
    const { entries, game } = judgeAll(context, match, run, claims, now);
    if (wasResigned && game.pairsLeft > 0) throw new Refusal('conflict');
    const isPaid = await payForProps(tx, match, playerId, run.game, game);
    const isAlive = !['timeout', 'resigned'].includes(phaseAt(game, now - match.startsAt));
    const avertsLoss = isAlive && (match.settled || countedOf(game).head < game.head);
    const isLate = takesLateLogs(match) && (avertsLoss || !isPaid || unsent.late === true);
    const unranked = isLate ? await setStanding(tx, [run.id], 'late') : run.unranked;

    if (!match.settled) await appendIn(tx, { runId: run.id, head: run.game.head, entries });
    extend(run, entries, game);
    const runs = match.runs.with(run.seat, { ...run, unranked });
    if (match.settled) await settleAgain(context, tx, { ...match, runs }, playerId, avertsLoss);
    else await settleIfOver(context, tx, { ...match, runs });
    feeds.changed(tx, MATCHES, id);
    context.metrics.entries.inc(entries.length);

    const isDelayed = entries.some(({ countsAt }) => countsAt !== undefined);
    return { taken: entries.length, as: isLate ? 'late' : isDelayed ? 'delayed' : 'in-time' };
  });
}

/** Stores a game that was played entirely offline, as a match that has only just ended. */
export async function importOfflineGame(
  matches: Matches,
  tx: Tx,
  playerId: string,
  claims: Claims,
  dealt: Required<Omit<NewMatch, 'startsAt' | 'seats'>>,
): Promise<void> {
  const { context } = matches;
  const { clock, limits } = context;
  const entries = [];
  let game = startGame(dealt.rules, dealt.board);
  for (const claim of claims) {
    const result = step(game, claim, { maxEntries: limits.logEntries });
    if (!result.ok) throw new Refusal(result.refusal);
    entries.push(result.entry);
    game = result.game;
  }
  const elapsed = hasEnded(game) ? game.at : deadline(game) + 1;
  if (elapsed === Infinity) throw new Refusal('malformed', 'The game has not ended.');

  const now = clock.now();
  const seats = [{ kind: 'player', playerId } as const];
  const id = await insertMatch(tx, { ...dealt, seats, startsAt: now - elapsed }, now);
  const { match, run } = await matches.lockSeat(tx, id, playerId);
  await payForProps(tx, match, playerId, run.game, game);
  extend(run, entries, game);
  await settleNow(context, tx, {
    ...match,
    runs: [{ ...run, unranked: await setStanding(tx, [run.id], 'late') }],
  });
  context.metrics.entries.inc(entries.length);
}

/**
 * Starting a level resigns the one before it, which another device may have cleared offline. Nobody
 * chose to give up that clear, so this drops the resignation from the run in memory.
 */
function takeBackResignation(match: Match, run: SeatedRun, { seq, entries }: Unsent): boolean {
  const replacement = entries[run.game.head - 1 - seq]?.command.kind ?? 'resign';
  if (!run.game.resigned || replacement === 'resign' || !match.settled) return false;
  if (!takesLateLogs(match) || match.policy.yieldsTo === 'nothing') return false;
  const log = parseLog(run.log).slice(0, -1);
  run.log = formatLog(log);
  run.game = fold(startGame(match.rules, match.board), log);
  return true;
}

function newClaims({ log, game }: SeatedRun, { seq, entries }: Unsent): Claims {
  const isInOrder = entries.every(({ at }, index) => at >= (entries[index - 1]?.at ?? 0));
  if (seq > game.head || !isInOrder) throw new Refusal('out-of-order');
  for (const [index, { command }] of parseLog(log).slice(seq).entries()) {
    const claim = entries[index];
    if (claim && !sameCommand(claim.command, command)) throw new Refusal('conflict');
  }
  return entries.slice(game.head - seq);
}

/**
 * Throws on a log that no honest client could have made. In a match that takes no late logs, it
 * keeps the moves before the first one that is refused.
 */
function judgeAll(
  context: Context,
  match: Match,
  run: SeatedRun,
  claims: Claims,
  now: number,
): Continuation {
  const { lagAllowanceMs, idleRunMs } = context.limits;
  const elapsed = now - match.startsAt;
  if (claims.some(({ at }) => at > elapsed + lagAllowanceMs)) throw new Refusal('early');
  const isTooOld = elapsed - run.game.at > idleRunMs + lagAllowanceMs;
  if (isTooOld || (match.settled && !takesLateLogs(match))) throw new Refusal('late');

  const open = { ...match, settled: false };
  const continuation: Continuation = { entries: [], game: run.game };
  for (const claim of claims) {
    const move = { ...claim, seq: continuation.game.head };
    const verdict = judge(context, open, run, continuation, { move, now });
    if (verdict.is !== 'legal') {
      if (continuation.entries.length > 0 && !takesLateLogs(match)) break;
      throw new Refusal(verdict.is === 'refused' ? verdict.code : 'conflict');
    }
    continuation.entries.push(verdict.entry);
    continuation.game = verdict.game;
  }
  return continuation;
}

async function payForProps(
  tx: Tx,
  { policy }: Match,
  playerId: string,
  before: Game,
  after: Game,
): Promise<boolean> {
  const used = bagOf((prop) => after.used[prop] - before.used[prop]);
  return (await policy.lateLogs?.spend?.(tx, playerId, used)) ?? true;
}

/**
 * Reopens a settled match if the new moves avert its loss. Otherwise it only updates the result.
 */
async function settleAgain(
  context: Context,
  tx: Tx,
  match: Match,
  playerId: string,
  avertsLoss: boolean,
): Promise<void> {
  const { policy, setup } = match;
  const run = match.runs[0] as SeatedRun;
  await lockPlayers(tx, [playerId]);
  if (avertsLoss) {
    await policy.lateLogs?.reopen?.(tx, match);
    await reopenRun(tx, run);
    await settleIfOver(context, tx, { ...match, settled: false });
  } else await storeResults(context, tx, match, () => [run.result?.reward ?? {}]);
  await policy.recount?.(tx, { runId: run.id, playerId, setup });
}
