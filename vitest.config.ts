import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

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

/** The release tests take longest and mostly wait, so if they ran last the cores would be idle. */
class ReleasesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ project }: TestSpecification) => (project.name === 'release' ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    // One more than two cores can keep busy, since many tests wait on a countdown or a timeout.
    maxWorkers: 3,
    sequence: { sequencer: ReleasesFirst },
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
