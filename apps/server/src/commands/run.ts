import manifest from '../../../../package.json' with { type: 'json' };
import { readConfig, type Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { pathOf } from '../ops/paths.ts';
import { serve } from '../serve.ts';
import { backup, move, restore } from './backups.ts';
import { FLAG_HELP, readArguments } from './flags.ts';
import { moderate } from './moderation.ts';

interface Command {
  readonly takes: readonly string[];
  /** Its arguments may be left out. */
  readonly optional?: true;
  readonly does: string;
  /** May resolve with a line to print. */
  run(config: Config, ...values: string[]): Promise<string> | Promise<void>;
}

const moderation =
  (name: string): Command['run'] =>
  (config, ...values) =>
    moderate(config, [name, ...values]);

const COMMANDS = new Map<string, Command>(
  Object.entries({
    serve: { takes: [], does: 'Run the game (the default)', run: serve },
    backup: {
      takes: ['file'],
      does: 'Write the database to a new file',
      run: (config, file) => backup(config, pathOf(file)),
    },
    restore: {
      takes: ['file'],
      does: 'Load a backup into an empty database, or over one that does not open',
      run: (config, file) => restore(config, pathOf(file)),
    },
    move: {
      takes: ['postgres-url'],
      optional: true,
      does: 'Copy the embedded database to an empty one there, or else at DATABASE_URL',
      run: move,
    },
    rename: {
      takes: ['name', 'new-name'],
      does: "Change an account's name",
      run: moderation('rename'),
    },
    recover: {
      takes: ['name'],
      does: 'Print a new recovery code for an account that is locked out',
      run: moderation('recover'),
    },
    ban: { takes: ['name'], does: 'Bar an account and unlist its scores', run: moderation('ban') },
    unban: { takes: ['name'], does: 'Lift a ban', run: moderation('unban') },
    admin: { takes: ['name'], does: 'Make an account a moderator', run: moderation('admin') },
    unadmin: { takes: ['name'], does: 'Undo that', run: moderation('unadmin') },
    strike: {
      takes: ['run'],
      does: 'Take a run off the leaderboards, by its id or replay URL',
      run: moderation('strike'),
    },
  } satisfies Record<string, Command>),
);

const usageOf = (name: string, { takes }: Command) =>
  [name, ...takes.map((value) => `<${value}>`)].join(' ');

const table = (rows: (readonly [string, string])[]) =>
  rows.map(([usage, does]) => `  ${usage.padEnd(26)}${does}`).join('\n');

const HELP = `Usage: treasure-raiders [command] [flags]     From a clone: npm start -- [command] [flags]

${table([...COMMANDS].map(([name, command]) => [usageOf(name, command), command.does]))}

${table([...FLAG_HELP, ['-h, --help', 'Show this'], ['-v, --version', 'Show the version']])}

Settings come from the flags, then the environment, then .env in this folder. DATABASE_URL names a
PostgreSQL server to use. Backups and moderation work while the game runs.`;

/** Resolves with what is left to print. */
export async function runCommand(args: string[]): Promise<string | undefined> {
  const { help, version, settings, words } = readArguments(args, process.env);
  if (help) return HELP;
  if (version) return manifest.version;

  const [name = 'serve', ...given] = words;
  const command = COMMANDS.get(name);
  if (!command) {
    throw new SetupError(`There is no command ${JSON.stringify(name)}. See the list with --help.`);
  }
  const fits = given.length === command.takes.length || (command.optional && given.length === 0);
  if (!fits || given.includes('')) {
    throw new SetupError(
      `Run it as: treasure-raiders ${usageOf(name, command)}${command.takes[0] ? ' (quote a value that has spaces)' : ''}`,
    );
  }
  const config = readConfig({ ...process.env, ...settings }, '.env');
  return (await command.run(config, ...given)) ?? undefined;
}
