// These only write rows. Running nodes find the changes at their next poll, within a second or so.
import { ERRORS, parseName, Refusal } from '@raiders/protocol';
import { accountNamed, claimName, lockPlayers } from '../accounts/players.ts';
import { boardsOf, MODES } from '../app.ts';
import { openDatabase, type Database } from '../db/database.ts';
import { isUniqueViolation } from '../db/errors.ts';
import { FolderInUse } from '../db/locks.ts';
import type { Tx } from '../db/transaction.ts';
import { refreshBests, setListed } from '../leaderboards/bests.ts';
import type { Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { requireFolder } from './connection.ts';
import { askGame } from './inbox.ts';

type Action = (db: Database, ...values: string[]) => Promise<string>;
const ACTIONS = new Map<string, Action>(Object.entries({ rename, ban, unban, strike }));

/** `words` are a command and its values. A game that has the embedded database does it instead. */
export async function moderate(config: Config, words: string[]): Promise<string> {
  requireFolder(config);
  return openDatabase(config).then(
    (db) => moderateIn(db, words).finally(db.close),
    (error: unknown) => {
      if (error instanceof FolderInUse) return askGame(config.dataDir, words);
      throw error;
    },
  );
}

export async function moderateIn(db: Database, [name = '', ...values]: string[]): Promise<string> {
  const action = ACTIONS.get(name);
  if (!action) throw new SetupError(`The running game is too old for "${name}". Restart it.`);
  return action(db, ...values);
}

async function rename(db: Database, typed: string, typedNew: string): Promise<string> {
  try {
    const name = parseName(typedNew);
    return await db.transaction(async (tx) => {
      const account = await takeAccount(tx, typed);
      const data = await claimName(tx, account.id, name);
      await tx.player.update({ where: { id: account.id }, data });
      return `${account.name} is now ${name}, and signs in under that name.`;
    });
  } catch (error) {
    const code = error instanceof Refusal ? error.code : isUniqueViolation(error) && 'name-taken';
    throw code ? new SetupError(`${ERRORS[code][1]} Choose another new name.`) : error;
  }
}

function ban(db: Database, typed: string): Promise<string> {
  return db.transaction(async (tx) => {
    const { id, name } = await takeAccount(tx, typed);
    await tx.player.update({ where: { id }, data: { banned: true } });
    await setListed(tx, id, false);
    await tx.session.deleteMany({ where: { playerId: id } });
    await tx.ticket.deleteMany({ where: { playerId: id } });
    return `${name} is banned, signed out and off the leaderboards.`;
  });
}

function unban(db: Database, typed: string): Promise<string> {
  return db.transaction(async (tx) => {
    const { id, name } = await takeAccount(tx, typed);
    await tx.player.update({ where: { id }, data: { banned: false } });
    await setListed(tx, id, true);
    return `${name} may sign in, and is on the leaderboards.`;
  });
}

function strike(db: Database, typed: string): Promise<string> {
  const runId = /\/replay\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  return db.transaction(async (tx) => {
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

/** Locks an account that is about to change, and makes the friends views that show it out of date. */
async function takeAccount(tx: Tx, typed: string) {
  const account = await accountNamed(tx, typed);
  if (!account) {
    throw new SetupError(
      `No account is named ${JSON.stringify(typed)}. Give the name on its profile; guests have none.`,
    );
  }
  const relations = await tx.relation.findMany({
    where: { OR: [{ fromId: account.id }, { toId: account.id }] },
  });
  const ids = [account.id, ...relations.flatMap(({ fromId, toId }) => [fromId, toId])];
  await lockPlayers(tx, ids);
  await tx.player.updateMany({
    where: { id: { in: ids } },
    data: { friendsVersion: { increment: 1 } },
  });
  return account;
}
