// Makes the files that a new embedded database starts from. That takes seconds and three times the
// memory of a running game, so it is done once, here, and the package carries the result.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

const db = await PGlite.create({ initDbStartParams: ['--set', 'shared_buffers=1MB'] });
const archive = await db.dumpDataDir('gzip');
await db.close();
mkdirSync('prisma/generated', { recursive: true });
writeFileSync('prisma/generated/empty-database.tar.gz', await archive.bytes());
