import type { TestProject } from 'vitest/node';
import { startPostgres } from '../support/postgres.ts';

/** Starts one server for the whole project. Each file makes a database of its own there. */
export default async function setUp({ config }: TestProject) {
  const postgres = await startPostgres();
  config.env = { ...config.env, TEST_POSTGRES_URL: postgres.url };
  return postgres.remove;
}
