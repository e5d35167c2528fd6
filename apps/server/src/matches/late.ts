// Moves that were made without a connection. They are taken as if they had only just been made,
// which keeps the run ranked. Where that would cost the player the game or a pause, a one-seat
// run stands by the times that it claims instead, and is unranked.
import {
  clockPosition,
  earliestFor,
  isProp,
  parseLog,
  phaseAt,
  sameCommand,
  step,
  type Entry,
  type Game,
} from '@raiders/engine';
import { Refusal, type Limits, type Receipt, type Unsent } from '@raiders/protocol';
import { appendIn } from './appender.ts';
import { judge, overfills } from './judge.ts';
import { revealNext, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { settleIfOver } from './settle.ts';
import { markLate, MATCHES } from './store.ts';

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
  const { db, feeds, clock, limits, metrics } = context;
  return db.transaction(async (tx) => {
    const { match, run } = await matches.lockSeat(tx, id, playerId);
    const claims = newClaims(run, unsent);
    if (claims.length === 0) return { taken: 0, as: 'in-time' };

    const now = clock.now();
    const elapsed = now - match.startsAt;
    while (revealNext(match, elapsed));
    const claimed = asClaimed(run, claims, elapsed, limits);
    const delayed = asDelayed(match, run, claims, now, limits);
    const isLate = needsClaims(match, claimed.game, delayed.game, elapsed, limits);
    const { entries } = isLate ? claimed : delayed;
    if (entries.length === 0) throw new Refusal('late');

    if (isLate) await markLate(tx, run.id);
    if (match.settled) await match.policy.lateLogs?.reopen?.(tx, match);
    await appendIn(tx, { runId: run.id, head: run.game.head, entries });
    for (const { command } of match.rules.props === 'bag' ? entries : [])
      if (isProp(command.kind)) await match.policy.spend?.(tx, playerId, command.kind);
    feeds.changed(tx, MATCHES, id);
    await settleIfOver(context, tx, (await matches.lockSeat(tx, id, playerId)).match);

    metrics.entries.inc(entries.length);
    const lostCombo = delayed.game.comboPoints < claimed.game.comboPoints;
    return { taken: entries.length, as: isLate ? 'late' : lostCombo ? 'delayed' : 'in-time' };
  });
}

function newClaims({ log, game }: SeatedRun, { seq, entries }: Unsent): Claims {
  const inOrder = entries.every(({ at }, index) => at >= (entries[index - 1]?.at ?? 0));
  if (seq > game.head || !inOrder) throw new Refusal('out-of-order');
  for (const [index, { command }] of parseLog(log).slice(seq).entries()) {
    const claim = entries[index];
    if (claim && !sameCommand(claim.command, command)) throw new Refusal('conflict');
  }
  return entries.slice(game.head - seq);
}

/** Refuses a log that no honest client could have made. */
function asClaimed(run: SeatedRun, claims: Claims, elapsed: number, limits: Limits): Sequel {
  const sequel: Sequel = { entries: [], game: run.game };
  if (elapsed - run.game.at > limits.idleRunMs + limits.lagAllowanceMs) throw new Refusal('late');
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
  const { lateLogs } = match.policy;
  if (!lateLogs || match.runs.length > 1) return false;
  const isLost = (game: Game) => ['timeout', 'resigned'].includes(phaseAt(game, elapsed));
  const ranOn = clockPosition(delayed.clock, elapsed) - clockPosition(claimed.clock, elapsed);
  const rescues = !isLost(claimed) && (delayed.head < claimed.head || ranOn > lagAllowanceMs);
  return rescues || lateLogs.prefers(match, claimed, delayed);
}
