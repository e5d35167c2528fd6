// What a moderator or the command line can do. These only write rows: running nodes find the
// changes at their next poll, within a second or so.
import { parseName, Refusal, type Act, type LoggedAct } from '@raiders/protocol';
import { newRecovery } from '../accounts/credentials.ts';
import { claimName, lockPlayers } from '../accounts/players.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import { refreshBests, setListed, type Leaderboards } from '../leaderboards/bests.ts';

/** Only the command line makes and unmakes moderators. */
export type AnyAct = Act | { readonly kind: 'admin' | 'unadmin'; readonly playerId: string };

interface Authority {
  readonly leaderboards: readonly Leaderboards[];
  /** Null for the command line. */
  readonly by: { readonly id: string; readonly name: string } | null;
  readonly at: Date;
}

interface Done {
  readonly playerId: string | null;
  readonly note?: string;
  readonly recoveryCode?: string;
}

/** Performs a moderation action, closes the reports that it answers, and logs it. */
export async function perform(tx: Tx, authority: Authority, act: AnyAct): Promise<Done> {
  const { by, at } = authority;
  const done = await ('runId' in act
    ? ruleOnRun(tx, authority, act)
    : actOnPlayer(tx, authority, act));
  await tx.act.create({
    data: {
      at,
      byId: by?.id,
      byName: by?.name,
      kind: act.kind satisfies LoggedAct['kind'],
      playerId: done.playerId,
      runId: 'runId' in act ? act.runId : null,
      note: done.note,
    },
  });
  return done;
}

async function actOnPlayer(
  tx: Tx,
  { by }: Authority,
  act: Extract<AnyAct, { playerId: string }>,
): Promise<Done> {
  const { playerId } = act;
  const player = await lockAndTouchPlayer(tx, playerId);
  const isAccount = player.nameKey !== null;
  const update = (data: Parameters<Tx['player']['update']>[0]['data']) =>
    tx.player.update({ where: { id: playerId }, data });
  // Otherwise one moderator could take over the others' accounts, or lock them out.
  if (by && player.moderator && act.kind !== 'dismiss') throw new Refusal('is-moderator');
  if (['rename', 'ban', 'dismiss'].includes(act.kind))
    await tx.report.deleteMany({ where: { playerId } });

  switch (act.kind) {
    case 'rename': {
      const name = parseName(act.name);
      await update(isAccount ? await claimName(tx, playerId, name) : { name }).catch(
        (error: unknown) => {
          throw isUniqueViolation(error) ? new Refusal('name-taken') : error;
        },
      );
      return { playerId, note: `${player.name} → ${name}` };
    }
    case 'recover': {
      if (!isAccount) throw new Refusal('player-unknown');
      const { recoveryCode, recoveryHash } = newRecovery();
      await update({ recoveryHash });
      return { playerId, recoveryCode };
    }
    case 'ban':
      await update({ banned: true });
      await setListed(tx, playerId, false);
      await tx.session.deleteMany({ where: { playerId } });
      await tx.ticket.deleteMany({ where: { playerId } });
      break;
    case 'unban':
      await update({ banned: false });
      await setListed(tx, playerId, isAccount);
      break;
    case 'admin':
    case 'unadmin':
      await update({ moderator: act.kind === 'admin' });
      break;
    case 'dismiss':
      break;
  }
  return { playerId };
}

/** Locks a player who is about to change, and makes the friends lists that show them refresh. */
async function lockAndTouchPlayer(tx: Tx, id: string) {
  const player = await tx.player.findUnique({
    where: { id },
    include: { incoming: true, outgoing: true },
  });
  if (!player) throw new Refusal('player-unknown');
  const relations = [...player.incoming, ...player.outgoing];
  const ids = [id, ...relations.flatMap(({ fromId, toId }) => [fromId, toId])];
  await lockPlayers(tx, ids);
  await tx.player.updateMany({
    where: { id: { in: ids } },
    data: { friendsVersion: { increment: 1 } },
  });
  return player;
}

/** A filter for the ranked rows that a run counts toward, alone or as part of an average. */
export const countedWith = (playerId: string, runId: string) => ({
  playerId,
  OR: [{ runId }, { restsOn: { has: runId } }],
});

async function ruleOnRun(
  tx: Tx,
  { leaderboards, at }: Authority,
  { kind, runId }: Extract<Act, { runId: string }>,
): Promise<Done> {
  const run = await tx.run.findFirst({ where: { id: runId, open: false } });
  if (!run?.playerId) throw new Refusal('not-found');
  const { playerId } = run;
  await lockPlayers(tx, [playerId]);
  await tx.report.deleteMany({ where: { runId } });

  // A strike is permanent: releasing a struck run only closes its reports.
  const before = await tx.flag.findUnique({ where: { runId } });
  const state = kind === 'strike' || before?.state === 'struck' ? 'struck' : 'released';
  await tx.flag.upsert({
    where: { runId },
    create: { runId, state, at, signals: [] },
    update: { state },
  });
  const undone = state === 'released' ? ['held', 'unranked'] : ['held'];
  await tx.$executeRaw`
    UPDATE "Run" SET result = jsonb_set(result, '{reward}', (result->'reward') - ${undone}::text[])
    WHERE id = ${runId} AND result->'reward'->'held' IS NOT NULL`;

  const where = countedWith(playerId, runId);
  const ranked = await tx.rankedRun.findMany({ where, distinct: 'board' });
  if (state === 'struck') await tx.rankedRun.deleteMany({ where });
  await refreshBests(
    tx,
    leaderboards,
    playerId,
    ranked.map(({ board }) => board),
  );
  return { playerId };
}
