// Runs the quick suites, or the `slow` ones, that this machine has the programs for.
// With REQUIRE_ALL_SUITES, a skip fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from '../tests/support/postgres.ts';
import {
  findChromium,
  findOpenSsl,
  findPgBouncer,
  findPostgres,
  findRedis,
  findWebKit,
} from '../tests/support/programs.ts';

interface Suite {
  readonly name: string;
  /** The programs that it needs, and where each was found. */
  readonly needs: Record<string, string | undefined>;
  run(): Promise<boolean>;
}

async function node(args: string[], env: Record<string, string> = {}): Promise<boolean> {
  const child = spawn(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const [code] = await once(child, 'exit');
  return code === 0;
}

const vitest = (projects: string[], env?: Record<string, string>) =>
  node(
    ['node_modules/vitest/vitest.mjs', 'run', ...projects.map((name) => `--project=${name}`)],
    env,
  );

const playwright = (filter: string) =>
  node(['node_modules/@playwright/test/cli.js', 'test', filter]);

const QUICK: Suite[] = [
  {
    name: 'Unit, and integration on the embedded database',
    needs: {},
    run: () => vitest(['unit', 'integration']),
  },
  {
    name: 'Browser',
    needs: { Chromium: findChromium() },
    run: () => playwright('--grep-invert=@slow'),
  },
];

const SLOW: Suite[] = [
  {
    name: 'Integration on PostgreSQL',
    needs: { PostgreSQL: findPostgres() },
    async run() {
      const postgres = await startPostgres();
      return vitest(['integration'], { TEST_POSTGRES_URL: postgres.url }).finally(postgres.remove);
    },
  },
  {
    name: 'Commands and start-up',
    needs: {},
    run: () => vitest(['commands']),
  },
  {
    name: 'Commands on PostgreSQL',
    needs: { PostgreSQL: findPostgres(), PgBouncer: findPgBouncer() },
    run: () => vitest(['commands-postgres']),
  },
  {
    name: 'Cluster and faults',
    needs: { PostgreSQL: findPostgres(), Redis: findRedis() },
    run: () => vitest(['cluster']),
  },
  {
    name: 'Browser, slow',
    needs: { Chromium: findChromium(), OpenSSL: findOpenSsl() },
    run: () => playwright('--grep=@slow'),
  },
  {
    name: 'WebKit',
    needs: { WebKitWebDriver: findWebKit() },
    run: () => vitest(['webkit']),
  },
  {
    name: 'Lint rules',
    needs: {},
    run: () => vitest(['lint']),
  },
  {
    name: 'Upgrades from earlier releases',
    needs: { PostgreSQL: findPostgres() },
    run: () => vitest(['release']),
  },
];

const summary: string[] = [];
for (const { name, needs, run } of process.argv[2] === 'slow' ? SLOW : QUICK) {
  const missing = Object.keys(needs).filter((program) => !needs[program]);
  if (missing.length > 0) {
    summary.push(`SKIPPED  ${name}: ${missing.join(' and ')} not found`);
    if (process.env.REQUIRE_ALL_SUITES) process.exitCode = 1;
    continue;
  }
  console.log(`\n${name}`);
  const started = performance.now();
  const passed = await run();
  summary.push(
    `${passed ? 'passed ' : 'FAILED '}  ${name} (${Math.round((performance.now() - started) / 1000)} s)`,
  );
  if (!passed) process.exitCode = 1;
}
console.log(`\n${summary.join('\n')}`);
