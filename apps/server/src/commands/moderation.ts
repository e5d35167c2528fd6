// These only write rows. Running nodes find the changes at their next poll, within a second or so.
import { ERRORS, nameKey, parseName, Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { boardsOf, MODES } from '../app.ts';
import { openDatabase } from '../db/database.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Tx } from '../db/transaction.ts';
import { refreshBests, setListed } from '../leaderboards/bests.ts';
import type { Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { requireFolder } from './connection.ts';

export async function rename(config: Config, typed: string, typedNew: string): Promise<string> {
  try {
    const name = parseName(typedNew);
    return await change(config, async (tx) => {
      const account = await takeAccount(tx, typed);
      await tx.player.update({ where: { id: account.id }, data: { name, nameKey: nameKey(name) } });
      return `${account.name} is now ${name}, and signs in under that name.`;
    });
  } catch (error) {
    const code = error instanceof Refusal ? error.code : isUniqueViolation(error) && 'name-taken';
    throw code ? new SetupError(`${ERRORS[code][1]} Choose another new name.`) : error;
  }
}

export function ban(config: Config, typed: string): Promise<string> {
  return change(config, async (tx) => {
    const { id, name } = await takeAccount(tx, typed);
    await tx.player.update({ where: { id }, data: { banned: true } });
    await setListed(tx, id, false);
    await tx.session.deleteMany({ where: { playerId: id } });
    await tx.ticket.deleteMany({ where: { playerId: id } });
    return `${name} is banned, signed out and off the leaderboards.`;
  });
}

export function unban(config: Config, typed: string): Promise<string> {
  return change(config, async (tx) => {
    const { id, name } = await takeAccount(tx, typed);
    await tx.player.update({ where: { id }, data: { banned: false } });
    await setListed(tx, id, true);
    return `${name} may sign in, and is on the leaderboards.`;
  });
}

export function strike(config: Config, typed: string): Promise<string> {
  const runId = /\/replay\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  return change(config, async (tx) => {
    const run = await tx.run.findUnique({
      where: { id: runId },
      select: { ranked: { include: { player: true } } },
    });
    if (!run) {
      throw new SetupError(`There is no run ${JSON.stringify(runId)}. Give its replay's address.`);
    }
    if (!run.ranked) {
      throw new SetupError(
        `Run ${runId} counts toward no level or daily leaderboard. To unlist a rating, ban its player.`,
      );
    }
    const { player, board, score } = run.ranked;
    await lockPlayers(tx, [player.id]);
    await tx.rankedRun.deleteMany({ where: { runId } });
    await refreshBests(tx, boardsOf(MODES), player.id, [board]);
    return `Struck ${player.name}'s ${score} from ${board}.`;
  });
}

async function change(config: Config, work: (tx: Tx) => Promise<string>): Promise<string> {
  requireFolder(config);
  const db = await openDatabase(config);
  return db.transaction(work).finally(db.close);
}

/** Locks an account that is about to change, and makes the friends views that show it out of date. */
async function takeAccount(tx: Tx, typed: string) {
  const account = await tx.player.findUnique({
    where: { nameKey: nameKey(typed) },
    include: { incoming: true, outgoing: true },
  });
  if (!account) {
    throw new SetupError(
      `No account is named ${JSON.stringify(typed)}. Give the name on its profile; guests have none.`,
    );
  }
  const relations = [...account.incoming, ...account.outgoing];
  const ids = [account.id, ...relations.flatMap(({ fromId, toId }) => [fromId, toId])];
  await lockPlayers(tx, ids);
  await tx.player.updateMany({
    where: { id: { in: ids } },
    data: { friendsVersion: { increment: 1 } },
  });
  return account;
}
