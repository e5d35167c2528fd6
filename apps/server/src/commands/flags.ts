// Flags stand for settings, since `NAME=value command` is not valid in every shell.
import { parseArgs } from 'node:util';
import { SetupError } from '../ops/errors.ts';

/** No flag takes a secret, since other users can see a process's flags. */
const FLAGS = [
  { name: 'lan', setting: 'HOST', value: '0.0.0.0', does: 'Let in friends on your network' },
  { name: 'host', setting: 'HOST', takes: 'address', does: 'Listen on this address alone' },
  { name: 'port', setting: 'PORT', takes: 'number', does: 'Listen on this port' },
  { name: 'public-url', setting: 'PUBLIC_URL', takes: 'url', does: 'The address that players use' },
  {
    name: 'trust-proxy',
    setting: 'TRUST_PROXY',
    takes: 'from',
    does: "The proxy's address, like loopback",
  },
  {
    name: 'data-dir',
    setting: 'DATA_DIR',
    takes: 'folder',
    does: "The embedded database's folder",
  },
];

const usageOf = ({ name, takes }: (typeof FLAGS)[number]) =>
  `--${name}${takes ? `=<${takes}>` : ''}`;

export const FLAG_HELP = FLAGS.map((flag) => [usageOf(flag), flag.does] as const);

/**
 * Recovers flags that npm took for its own. It does so unless `--` comes before them, and
 * PowerShell drops that `--`.
 */
function keptByNpm({ npm_lifecycle_event: script, ...environment }: NodeJS.ProcessEnv): string[] {
  if (script !== 'start') return [];
  // npm reads `--lan` as its own `-l -a -n`.
  if (environment.npm_config_long && environment.npm_config_all)
    environment.npm_config_lan = 'true';
  return FLAGS.flatMap(({ name }) => {
    const value = environment[`npm_config_${name.replaceAll('-', '_')}`];
    return value ? [value === 'true' ? `--${name}` : `--${name}=${value}`] : [];
  });
}

export function readArguments(args: string[], environment: NodeJS.ProcessEnv) {
  const { values, positionals } = parseArgs({
    args: [...keptByNpm(environment), ...args],
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
      ...Object.fromEntries(
        FLAGS.map(({ name, takes }) => [name, { type: takes ? 'string' : 'boolean' }]),
      ),
    },
    // Node's own complaint about an unknown option would mislead here.
    strict: false,
  });
  const { help, version, ...flags } = values;
  const settings = help || version ? {} : Object.fromEntries(Object.entries(flags).map(settingOf));
  return { help, version, settings, words: positionals };
}

function settingOf([name, given]: [string, unknown]): [string, string] {
  const flag = FLAGS.find((one) => one.name === name);
  if (!flag) {
    throw new SetupError(
      `There is no option ${JSON.stringify(name)}. See --help; other settings go in the environment or .env.`,
    );
  }
  const value = given === true ? flag.value : flag.takes && String(given);
  if (!value || value.startsWith('--')) throw new SetupError(`Write it as ${usageOf(flag)}.`);
  return [flag.setting, value];
}
