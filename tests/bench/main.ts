// npm run bench. docs/performance.md describes the measures and the options.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findChromium, findPostgres } from '../support/programs.ts';
import { cleanUp, withCleanup } from './cleanup.ts';
import { measureArrivals } from './measures/arrivals.ts';
import { measureCapacity, measureOverload } from './measures/capacity.ts';
import { measureChores } from './measures/chores.ts';
import { measureClubs } from './measures/clubs.ts';
import { measureEmbedded } from './measures/embedded.ts';
import { measureEndpoints } from './measures/endpoints.ts';
import { measureHome } from './measures/home.ts';
import { measureLeaderboard } from './measures/leaderboard.ts';
import { measureDurable, measureLinks } from './measures/links.ts';
import { measureMachines } from './measures/machines.ts';
import { measureParty } from './measures/party.ts';
import { measureRivals } from './measures/rivals.ts';
import { friendsRush, onEach, quickMatchRush } from './measures/rush.ts';
import { measureSoak } from './measures/soak.ts';
import { measureTaps } from './measures/taps.ts';
import { measureTransfer } from './measures/transfer.ts';
import { formatTable, type Options, type Row } from './report.ts';

const PROGRAMS = { PostgreSQL: findPostgres(), Chromium: findChromium() };

interface Measure {
  readonly run: (options: Options) => Promise<Row[]>;
  readonly needs?: keyof typeof PROGRAMS;
}

const MEASURES: Record<string, Measure> = {
  links: { run: measureLinks, needs: 'PostgreSQL' },
  durable: { run: measureDurable, needs: 'PostgreSQL' },
  capacity: { run: measureCapacity, needs: 'PostgreSQL' },
  overload: { run: measureOverload, needs: 'PostgreSQL' },
  queue: { run: onEach(quickMatchRush), needs: 'PostgreSQL' },
  friends: { run: onEach(friendsRush), needs: 'PostgreSQL' },
  chores: { run: onEach(measureChores), needs: 'PostgreSQL' },
  home: { run: onEach(measureHome), needs: 'PostgreSQL' },
  endpoints: { run: onEach(measureEndpoints), needs: 'PostgreSQL' },
  clubs: { run: onEach(measureClubs), needs: 'PostgreSQL' },
  embedded: { run: measureEmbedded, needs: 'PostgreSQL' },
  party: { run: measureParty, needs: 'PostgreSQL' },
  transfer: { run: measureTransfer, needs: 'Chromium' },
  arrivals: { run: measureArrivals, needs: 'Chromium' },
  taps: { run: measureTaps, needs: 'Chromium' },
  leaderboard: { run: measureLeaderboard, needs: 'PostgreSQL' },
  rivals: {
    run: (options) => onEach((kind) => measureRivals(kind, options))(),
    needs: 'PostgreSQL',
  },
  machines: { run: measureMachines },
};
const SOAK: Measure = { run: measureSoak, needs: 'PostgreSQL' };

const USAGE = `Usage: npm run bench -- [measure…] [options]
  Measures:     ${Object.keys(MEASURES).join(', ')} (all, unless some are named)
  --soak        The soak, and only the measures that are named
  --minutes N   The length of the soak (10)
  --seconds N   How long each load is measured for (40)
  --players N   Players in a load, instead of each measure's own number
  --rows N      Rows on the larger leaderboard, and recordings (1000000)
  --json        Prints JSON instead of the table`;

function wholeNumber(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${name} takes a whole number from ${min} to ${max}.`);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      soak: { type: 'boolean' },
      minutes: { type: 'string', default: '10' },
      seconds: { type: 'string', default: '40' },
      players: { type: 'string' },
      rows: { type: 'string', default: '1000000' },
      json: { type: 'boolean' },
    },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown !== undefined) throw new Error(`There is no measure "${unknown}".`);
  const all = positionals.length === 0 && !values.soak;
  const chosen = Object.entries(MEASURES).filter(([name]) => all || positionals.includes(name));
  if (values.soak) chosen.push(['soak', SOAK]);

  const { players } = values;
  const options: Options = {
    players: players === undefined ? undefined : wholeNumber('players', players, 20, 10_000),
    seconds: wholeNumber('seconds', values.seconds, 5, 600),
    rows: wholeNumber('rows', values.rows, 1000, 10_000_000),
    soakMinutes: wholeNumber('minutes', values.minutes, 1, 600),
  };
  return { chosen, options, json: values.json };
}

function readArgumentsOrExit() {
  try {
    return readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(1);
  }
}

const { chosen, options, json } = readArgumentsOrExit();
let stopping: Promise<never> | undefined;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => (stopping ??= cleanUp().then(() => process.exit(1))));

const rows: Row[] = [];
const skipped: string[] = [];
const failed: string[] = [];
for (const [name, { run, needs }] of chosen) {
  if (needs && !PROGRAMS[needs]) {
    skipped.push(`${name}: ${needs} not found`);
    continue;
  }
  console.error(`Measuring ${name}…`);
  await withCleanup(async () => rows.push(...(await run(options)))).catch((error: unknown) =>
    failed.push(`${name}: ${String(error)}`),
  );
  await stopping;
}

const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.versions.node}`;
if (json) console.log(JSON.stringify({ machine, options, rows, skipped, failed }, null, 2));
else {
  console.log(`\n${formatTable(rows)}\n\n${machine}`);
  for (const line of skipped) console.log(`SKIPPED  ${line}`);
  for (const line of failed) console.log(`FAILED   ${line}`);
}
// A missed target is a finding. Only a measure that broke is an error.
if (failed.length > 0) process.exitCode = 1;
