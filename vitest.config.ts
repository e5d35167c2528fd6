import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 90_000, hookTimeout: 90_000 };
/** For tests that start one process after another. */
const slow = { testTimeout: 240_000, hookTimeout: 240_000 };

const integration = {
  include: ['tests/integration/*.test.ts'],
  setupFiles: ['tests/integration/setup.ts'],
  // Each file has a server and a database of its own, so the modules need loading only once.
  isolate: false,
  ...patient,
};

export default defineConfig({
  test: {
    // One more than two cores can keep busy, since many tests wait on a countdown or a timeout.
    maxWorkers: 3,
    projects: [
      {
        resolve: { alias: { $lib: fileURLToPath(new URL('apps/web/src/lib', import.meta.url)) } },
        test: { name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'], ...patient },
      },
      { test: { name: 'integration', ...integration } },
      {
        test: {
          name: 'integration-postgres',
          ...integration,
          globalSetup: 'tests/integration/on-postgres.ts',
        },
      },
      { test: { name: 'lint', include: ['scripts/*.test.ts'], ...slow } },
      { test: { name: 'commands', include: ['tests/commands/*.test.ts'], ...slow } },
      {
        test: {
          name: 'commands-postgres',
          include: ['tests/commands/postgres/*.test.ts'],
          ...slow,
        },
      },
      { test: { name: 'webkit', include: ['tests/webkit/*.test.ts'], ...slow } },
      { test: { name: 'release', include: ['tests/release/*.test.ts'], ...slow } },
      { test: { name: 'cluster', include: ['tests/cluster/*.test.ts'], ...patient } },
    ],
  },
});
