// What a moderator or the command line can do. These need only the database: running nodes find
// the changes at their next poll, within a second or so.
import {
  accountKeys,
  parseClubName,
  parseName,
  Refusal,
  SANCTIONS,
  type Act,
  type LoggedAct,
} from '@raiders/protocol';
import { newRecovery } from '../accounts/credentials.ts';
import { newsChanged, retract, tell } from '../accounts/inbox.ts';
import { claimName, lockPlayers } from '../accounts/players.ts';
import { revokeAwardsLostBy } from '../awards/awards.ts';
import { passOnClubs } from '../clubs/lifecycle.ts';
import { lockClub } from '../clubs/store.ts';
import type { Context } from '../context.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import type { Player } from '../generated/client.ts';
import { setListed } from '../leaderboards/bests.ts';
import { setStanding } from '../matches/standing.ts';
import { parseSetup } from '../matches/stored.ts';
import type { Modes } from './cases.ts';

/** Only the command line makes and unmakes moderators. */
export type AnyAct = Act | { readonly kind: 'admin' | 'unadmin'; readonly playerId: string };

interface Authority {
  readonly modes: Modes;
  /** The node's, if this runs in one. */
  readonly context?: Context;
  /** Null for the command line. */
  readonly by: { readonly id: string; readonly name: string } | null;
  readonly at: Date;
}

interface ActResult {
  readonly playerId: string | null;
  readonly note?: string;
  readonly formerName?: string;
  readonly recoveryCode?: string;
}

/** Performs a moderation action, closes the reports that it answers, and logs it. */
export async function performAct(tx: Tx, authority: Authority, act: AnyAct): Promise<ActResult> {
  const { by, at, context } = authority;
  const done = await ('runId' in act
    ? ruleOnRun(tx, authority, act)
    : 'clubId' in act
      ? actOnClub(tx, act)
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
  const { playerId, formerName: detail } = done;
  const kind = SANCTIONS.find((one) => one === act.kind);
  const subject = 'runId' in act ? act.runId : 'clubId' in act ? act.clubId : '';
  if (kind && playerId) await tell(tx, [{ playerId, kind, subject, detail, at }], context?.feeds);
  return done;
}

async function actOnPlayer(
  tx: Tx,
  { by, at, modes, context }: Authority,
  act: Extract<AnyAct, { playerId: string }>,
): Promise<ActResult> {
  const { playerId } = act;
  const player = await lockAndTouchPlayer(tx, playerId);
  const isAccount = player.nameKey !== null;
  const update = (data: Parameters<Tx['player']['update']>[0]['data']) =>
    tx.player.update({ where: { id: playerId }, data });
  // Otherwise one moderator could take over the others' accounts, or lock them out.
  if (by && player.moderator && act.kind !== 'dismiss') throw new Refusal('is-moderator');
  const nicknames = await reportedNicknames(tx, playerId);
  if (['rename', 'replace-nicknames', 'ban', 'dismiss'].includes(act.kind))
    await tx.report.deleteMany({ where: { playerId } });
  async function replaceNicknames(replaced: string[], name?: string) {
    for (const mode of Object.values(modes))
      await mode.replaceNicknames?.(tx, playerId, replaced, name);
  }
  if (['rename', 'replace-nicknames', 'ban', 'unban'].includes(act.kind))
    for (const mode of Object.values(modes)) await mode.renamed?.(tx, playerId, context);

  switch (act.kind) {
    case 'rename': {
      const name = parseName(act.name);
      await rename(tx, player, name);
      await replaceNicknames([player.name, ...nicknames], name);
      return { playerId, note: `${player.name} → ${name}`, formerName: player.name };
    }
    case 'replace-nicknames':
      await replaceNicknames(nicknames);
      break;
    case 'free-names':
      await tx.formerName.deleteMany({ where: { playerId } });
      break;
    case 'recover': {
      if (!isAccount) throw new Refusal('player-unknown');
      const { recoveryCode, recoveryHash } = newRecovery();
      await update({ recoveryHash });
      return { playerId, recoveryCode };
    }
    case 'ban':
    case 'unban': {
      const banned = act.kind === 'ban';
      await update({ banned });
      await setListed(tx, playerId, isAccount && !banned);
      if (banned) await tx.ticket.deleteMany({ where: { playerId } });
      await passOnClubs(context ?? { clock: { now: () => +at } }, tx, playerId);
      break;
    }
    case 'admin':
    case 'unadmin':
      await update({ moderator: act.kind === 'admin' });
      break;
    case 'dismiss':
      break;
  }
  return { playerId };
}

async function actOnClub(tx: Tx, act: Extract<Act, { clubId: string }>): Promise<ActResult> {
  const { id, name: formerName, ownerId: playerId } = await lockClub(tx, act.clubId);
  await tx.report.deleteMany({ where: { clubId: id } });
  if (act.kind === 'dismiss-club') return { playerId, note: formerName };
  const name = parseClubName(act.name);
  await tx.club.update({ where: { id }, data: { name } });
  return { playerId, note: `${formerName} → ${name}`, formerName };
}

/**
 * An account can still sign in with its old name, unless a moderator gives that to somebody else.
 */
async function rename(tx: Tx, { id, name: old, nameKey }: Player, name: string): Promise<void> {
  if (nameKey === null) {
    await tx.player.update({ where: { id }, data: { name } });
    return;
  }
  await tx.formerName.deleteMany({ where: { nameKey: { in: [nameKey, ...accountKeys(name)] } } });
  const data = await claimName(tx, id, name);
  await tx.player.update({ where: { id }, data }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? new Refusal('name-taken') : error;
  });
  if (data.nameKey !== nameKey)
    await tx.formerName.create({ data: { nameKey, name: old, playerId: id } });
}

async function reportedNicknames(tx: Tx, playerId: string): Promise<string[]> {
  const reports = await tx.report.findMany({ where: { playerId } });
  return reports.flatMap(({ nickname }) => nickname ?? []);
}

/** Locks a player who is about to change, and makes the friends lists and news that show them refresh. */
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
  await newsChanged(tx, ids);
  return player;
}

/** A release lifts only a hold, so a run that is unranked for another reason stays so. */
async function ruleOnRun(
  tx: Tx,
  { modes }: Authority,
  { kind, runId }: Extract<Act, { runId: string }>,
): Promise<ActResult> {
  const run = await tx.run.findFirst({
    where: { id: runId, open: false },
    include: { match: true },
  });
  if (!run?.playerId) throw new Refusal('not-found');
  const { playerId } = run;
  const { mode, setup } = parseSetup(modes, run.match.setup);
  await revokeAwardsLostBy(tx, modes, playerId, async () => {
    await setStanding(tx, [runId], kind === 'strike' ? 'struck' : 'released');
    await lockPlayers(tx, [playerId]);
    await mode.recount?.(tx, { runId, playerId, setup });
  });
  await tx.report.deleteMany({ where: { runId } });
  await tx.flag.updateMany({ where: { runId }, data: { open: false } });
  if (kind === 'strike') await retract(tx, { kind: 'passed', fromId: playerId });
  return { playerId };
}
