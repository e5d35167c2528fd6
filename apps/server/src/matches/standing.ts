// A run's standing is one stored value, `Run.unranked`: null, or why it does not rank. Everything
// that shows or counts a run reads that, and only `setStanding` writes it.
import { countedOf, parseLog, startGame, type Outcome } from '@raiders/engine';
import { DISCREDITED, RANKED_PAUSES, UNRANKED, type Unranked } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { linksOf } from './links.ts';
import type { Match, SeatedRun } from './match.ts';
import { hasBurst, signalsOf } from './signals.ts';

/** In SQL, over a row of "Run": whether it may set a personal best or earn an award. */
export const IS_CREDIBLE = Prisma.raw(
  `coalesce(unranked, '') NOT IN (${DISCREDITED.map((reason) => `'${reason}'`).join()})`,
);

export const isCredible = (unranked: string | null | undefined): boolean =>
  !DISCREDITED.some((reason) => reason === unranked);

/** A held run is entered like a ranked one, and its standing hides it until it is released. */
export const mayRank = ({ unranked }: { unranked?: Unranked | null }): boolean =>
  !unranked || unranked === 'held';

/** Whether a game was cleared only by moves that arrived after its time had run out. */
export const isRescued = (played: Outcome): boolean =>
  played.outcome === 'cleared' && countedOf(played).outcome !== 'cleared';

/**
 * Gives runs a reason not to rank, unless they have one from earlier in `UNRANKED`, or releases
 * those that are held. Returns the standing of the first. For a settled run, call its mode's
 * `recount` next.
 */
export async function setStanding(
  tx: SqlTx,
  runIds: readonly string[],
  change: Unranked | 'released',
): Promise<Unranked | undefined> {
  const keptReasons =
    change === 'released'
      ? UNRANKED.filter((one) => one !== 'held')
      : UNRANKED.slice(0, UNRANKED.indexOf(change));
  const [run] = await tx.$queryRaw<{ unranked: Unranked | null }[]>(prepared`
    UPDATE "Run" SET unranked = CASE WHEN unranked = ANY(${keptReasons}) THEN unranked ELSE nullif(${change}, 'released') END
    WHERE id = ANY(${runIds}) RETURNING unranked`);
  return run?.unranked ?? undefined;
}

/** Sets the standing of a run that has just ended, and returns it. */
export async function judgeRun(
  context: Context,
  tx: SqlTx,
  match: Match,
  run: SeatedRun,
  outcome: Outcome,
): Promise<Unranked | undefined> {
  const reason =
    run.racer.kind === 'player' && (await findReason(context, tx, match, run, outcome));
  return reason ? setStanding(tx, [run.id], reason) : run.unranked;
}

async function findReason(
  { clock, limits: { minMsPerLink } }: Context,
  tx: SqlTx,
  { policy, setup, rules }: Match,
  { id, game, log, unranked }: SeatedRun,
  outcome: Outcome,
): Promise<Unranked | null> {
  const entries = minMsPerLink > 0 ? parseLog(log) : [];
  if (outcome.timeMs < outcome.links * minMsPerLink || hasBurst(entries, minMsPerLink))
    return 'pace';
  if (rules.relaxed) return 'relaxed';
  const ranks = policy.ranks?.(setup, outcome) ?? false;
  if (ranks !== true) return ranks || null;
  if (isRescued(outcome)) return 'late';
  if (game.pauses > RANKED_PAUSES) return 'pauses';
  if (unranked) return null;

  // One signal queues the run for the moderators. Two also hold it until they have looked.
  const signals = signalsOf(linksOf(startGame(rules, game.opening), entries));
  if (signals.length === 0) return null;
  const isNew = await tx.$executeRaw(prepared`
    INSERT INTO "Flag" ("runId", signals, at) VALUES (${id}, ${signals}, ${new Date(clock.now())}) ON CONFLICT DO NOTHING`);
  return isNew && signals.length > 1 ? 'held' : null;
}
