// Runs the quick suites, or the `slow` ones, that this machine has the programs for.
// With REQUIRE_ALL_SUITES, a skip fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  findChromium,
  findOpenSsl,
  findPgBouncer,
  findPostgres,
  findRedis,
  findWebKit,
} from '../tests/support/programs.ts';

/** Each suite, with the programs that it needs and where each was found. */
type Suites = Record<string, Record<string, string | undefined>>;

const PostgreSQL = findPostgres();
const Chromium = findChromium();

const isSlow = process.argv[2] === 'slow';

/** These are the projects in vitest.config.ts. */
const VITEST: Suites = isSlow
  ? {
      release: { PostgreSQL },
      cluster: { PostgreSQL, Redis: findRedis() },
      commands: {},
      'commands-postgres': { PostgreSQL, PgBouncer: findPgBouncer() },
      'integration-postgres': { PostgreSQL },
      webkit: { WebKitWebDriver: findWebKit() },
      lint: {},
    }
  : { unit: {}, integration: {} };

const PLAYWRIGHT: Suites = {
  browser: isSlow ? { Chromium, OpenSSL: findOpenSsl() } : { Chromium },
};

const summary: string[] = [];

function runnable(suites: Suites): string[] {
  return Object.entries(suites).flatMap(([name, needs]) => {
    const missing = Object.keys(needs).filter((program) => !needs[program]);
    if (missing.length === 0) return name;
    summary.push(`SKIPPED  ${name}: ${missing.join(' and ')} not found`);
    if (process.env.REQUIRE_ALL_SUITES) process.exitCode = 1;
    return [];
  });
}

async function run(names: string[], args: string[]): Promise<void> {
  if (names.length === 0) return;
  const started = performance.now();
  const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
  const seconds = Math.round((performance.now() - started) / 1000);
  summary.push(`${code === 0 ? 'passed ' : 'FAILED '}  ${names.join(', ')} (${seconds} s)`);
  if (code !== 0) process.exitCode = 1;
}

// All projects share one run, so that no worker is idle while another finishes a long file.
const projects = runnable(VITEST);
await run(projects, [
  'node_modules/vitest/vitest.mjs',
  'run',
  ...projects.map((name) => `--project=${name}`),
]);
await run(runnable(PLAYWRIGHT), [
  'node_modules/@playwright/test/cli.js',
  'test',
  isSlow ? '--grep=@slow' : '--grep-invert=@slow',
]);
console.log(`\n${summary.join('\n')}`);
