import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  contentsOf,
  emptyDatabase,
  FIXTURE,
  linesOf,
  mistake,
  scratchFolder,
  succeed,
  writeBackup,
} from './support.ts';

test('a failed restore leaves nothing behind, and a backup is private and replaces no file', async () => {
  const [settings, folder] = [await emptyDatabase(), scratchFolder()];
  const [cut, file] = [join(folder, 'cut.gz'), join(folder, 'backup.gz')];
  // All the rows are there, and only gzip's own sum is missing.
  writeFileSync(cut, readFileSync(FIXTURE).subarray(0, -4));
  expect(await mistake(settings, 'restore', cut)).toMatch(/damaged .*nothing was restored/);

  await succeed(settings, 'restore', FIXTURE);
  await succeed(settings, 'backup', file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const runsIn = (backup) => contentsOf(backup).rows.filter((row) => row.startsWith('Run '));
  expect(runsIn(file)).toHaveLength(runsIn(FIXTURE).length);

  const written = readFileSync(file);
  expect(await mistake(settings, 'backup', file)).toMatch(/exists already/);
  expect(readFileSync(file)).toEqual(written);
  expect(readdirSync(folder).sort()).toEqual(['backup.gz', 'cut.gz']);
});

test.each([
  ['format', () => ({ version: 2, migrations: 'of another shape' }), /newer release. Upgrade/],
  [
    'schema',
    ({ migrations }) => ({ migrations: [...migrations, { name: '9999_later', checksum: '' }] }),
    /newer release. Upgrade/,
  ],
  [
    'past',
    ({ migrations }) => ({ migrations: [{ ...migrations[0], checksum: '' }] }),
    /Migration 0001_tables has changed/,
  ],
])('a backup with another %s is refused', async (_, change, line) => {
  const [header, ...parts] = linesOf(FIXTURE);
  const file = writeBackup([{ ...header, ...change(header) }, ...parts]);
  expect(await mistake({ DATA_DIR: scratchFolder() }, 'restore', file)).toMatch(line);
});
