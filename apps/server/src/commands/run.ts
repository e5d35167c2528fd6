import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../../../../package.json' with { type: 'json' };
import { readConfig, type Config } from '../ops/config.ts';
import { SetupError } from '../ops/errors.ts';
import { serve } from '../serve.ts';
import { backup, move, restore } from './backups.ts';
import { ban, rename, strike, unban } from './moderation.ts';

interface Command {
  readonly takes: readonly string[];
  readonly does: string;
  /** May resolve with a line to print. */
  run(config: Config, ...values: string[]): Promise<string> | Promise<void>;
}

const COMMANDS = new Map<string, Command>(
  Object.entries({
    serve: { takes: [], does: 'Run the game (the default)', run: serve },
    backup: {
      takes: ['file'],
      does: 'Write the database to a new file',
      run: (config, file) => backup(config, resolve(file)),
    },
    restore: {
      takes: ['file'],
      does: 'Load a backup into an empty database',
      run: (config, file) => restore(config, resolve(file)),
    },
    move: {
      takes: ['postgres-url'],
      does: 'Copy the embedded database to an empty one on a server',
      run: move,
    },
    rename: { takes: ['name', 'new-name'], does: "Change an account's name", run: rename },
    ban: { takes: ['name'], does: 'Bar an account and unlist its scores', run: ban },
    unban: { takes: ['name'], does: 'Lift a ban', run: unban },
    strike: {
      takes: ['run'],
      does: 'Take a run off the leaderboards, by its id or replay URL',
      run: strike,
    },
  } satisfies Record<string, Command>),
);

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const usageOf = (name: string, { takes }: Command) =>
  [name, ...takes.map((value) => `<${value}>`)].join(' ');

const HELP = `Usage: treasure-raiders [command]     From a clone: npm start -- [command]

${[...COMMANDS].map(([name, command]) => `  ${usageOf(name, command).padEnd(26)}${command.does}`).join('\n')}

  -h, --help                Show this
  -v, --version             Show the version

Settings come from the environment, then from .env in this folder. The main ones are PORT, HOST,
PUBLIC_URL, and DATABASE_URL or else DATA_DIR. On the embedded database, stop the game before
any other command.`;

/** Resolves with what is left to print. */
export async function runCommand(args: string[]): Promise<string | undefined> {
  // Not strict, since Node's own complaint about an unknown option would mislead here.
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  if (values.help) return HELP;
  if (values.version) return manifest.version;
  const [option] = Object.keys(values);
  if (option) {
    throw new SetupError(
      `There is no option "${option}". Give settings like PORT in the environment or .env; see --help.`,
    );
  }

  const [name = 'serve', ...given] = positionals;
  const command = COMMANDS.get(name);
  if (!command) {
    throw new SetupError(`There is no command ${JSON.stringify(name)}. See the list with --help.`);
  }
  if (given.length !== command.takes.length || given.includes('')) {
    throw new SetupError(
      `Run it as: treasure-raiders ${usageOf(name, command)}${command.takes[0] ? ' (quote a value that has spaces)' : ''}`,
    );
  }
  return (await command.run(readConfig(process.env, '.env'), ...given)) ?? undefined;
}
