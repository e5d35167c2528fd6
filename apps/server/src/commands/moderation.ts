import { ERRORS, parseName, Refusal } from '@raiders/protocol';
import { accountNamed } from '../accounts/players.ts';
import { MODES } from '../app.ts';
import { backUpBeforeUpgrade } from '../backups/automatic.ts';
import { openDatabase, type Database } from '../db/database.ts';
import { requireFolder } from '../db/location.ts';
import { FolderInUse } from '../db/locks.ts';
import type { Tx } from '../db/transaction.ts';
import { performAct, type AnyAct } from '../moderation/acts.ts';
import { runIdIn } from '../moderation/cases.ts';
import type { Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { askGame } from './inbox.ts';

type Action = (tx: Tx, ...values: string[]) => Promise<string>;

const ACTIONS = new Map<string, Action>(
  Object.entries({
    rename,
    strike,
    recover,
    ban: onAccount('ban', 'is banned, and off the leaderboards.'),
    unban: onAccount('unban', 'may sign in, and is on the leaderboards.'),
    admin: onAccount('admin', 'is a moderator, and can open /admin.'),
    unadmin: onAccount('unadmin', 'is not a moderator.'),
  }),
);

/**
 * `words` are a command and its arguments. If a running game holds the embedded database, it is
 * asked to run them.
 */
export async function moderate(config: Config, words: string[]): Promise<string> {
  requireFolder(config);
  return openDatabase(
    config,
    config.databaseUrl ? refuseUpgrade : backUpBeforeUpgrade(config),
  ).then(
    (db) => moderateIn(db, words).finally(db.close),
    (error: unknown) => {
      if (error instanceof FolderInUse) return askGame(config.dataDir, words);
      throw error;
    },
  );
}

/**
 * These commands never migrate a PostgreSQL server, where nodes of the earlier release may still be
 * running.
 */
async function refuseUpgrade(): Promise<never> {
  throw new SetupError('The database is from an earlier release. Restart the game first.');
}

export async function moderateIn(db: Database, [name = '', ...values]: string[]): Promise<string> {
  const action = ACTIONS.get(name);
  if (!action) throw new SetupError(`The running game is too old for "${name}". Restart it.`);
  return db.transaction((tx) => action(tx, ...values));
}

const act = (tx: Tx, what: AnyAct) =>
  performAct(tx, { modes: MODES, by: null, at: new Date() }, what);

function onAccount(kind: 'ban' | 'unban' | 'admin' | 'unadmin', outcome: string): Action {
  return async (tx, typed) => {
    const { id, name } = await requireAccount(tx, typed);
    await act(tx, { kind, playerId: id });
    return `${name} ${outcome}`;
  };
}

async function rename(tx: Tx, typed: string, typedNew: string): Promise<string> {
  try {
    const name = parseName(typedNew);
    const account = await requireAccount(tx, typed);
    await act(tx, { kind: 'rename', playerId: account.id, name });
    return `${account.name} is now ${name}, and will be told so.`;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new SetupError(`${ERRORS[error.code][1]} Choose another new name.`);
  }
}

async function recover(tx: Tx, typed: string): Promise<string> {
  const { id, name } = await requireAccount(tx, typed);
  const { recoveryCode } = await act(tx, { kind: 'recover', playerId: id });
  return `The new recovery code of ${name} is ${recoveryCode}. They enter it under "Forgot password?". Whoever has it can take the account.`;
}

async function strike(tx: Tx, typed: string): Promise<string> {
  const runId = runIdIn(typed);
  const run = await tx.run.findUnique({ where: { id: runId }, include: { player: true } });
  if (!run?.player || run.open) {
    throw new SetupError(
      `There is no finished run ${JSON.stringify(runId)}. Give its replay's address.`,
    );
  }
  await act(tx, { kind: 'strike', runId });
  const ranked = await tx.rankedRun.findFirst({ where: { runId }, orderBy: { board: 'asc' } });
  const figure = ranked?.points === null ? ranked.score : 'run';
  return `Struck ${run.player.name}'s ${figure}${ranked ? ` from ${ranked.board}` : ''}.`;
}

async function requireAccount(tx: Tx, typed: string) {
  const account = await accountNamed(tx, typed);
  if (account) return account;
  throw new SetupError(
    `No account is named ${JSON.stringify(typed)}. Give the name on its profile; guests have none.`,
  );
}
