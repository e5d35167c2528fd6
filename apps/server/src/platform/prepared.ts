import pg from 'pg';
import { Prisma } from '../generated/client.ts';

/** What a transaction, the Prisma client and `Database.prepared` have in common. */
export interface Reader {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): PromiseLike<Rows>;
}

/** Times are stored in UTC with no zone, which the driver would take for local time. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));
const toParameter = (value: unknown) => (value instanceof Date ? value.toISOString() : value);

/**
 * Runs raw queries straight on the pool, as prepared statements. That takes under half of Prisma's
 * CPU and spares the database the planning. A query's text must not grow with its input.
 */
export function preparedReader(pool: pg.Pool): Reader {
  const names = new Map<string, string>();
  return {
    async $queryRaw<Rows>(strings: TemplateStringsArray, ...given: unknown[]) {
      const { text, values } = Prisma.sql(strings, ...given);
      const name = names.get(text) ?? `read-${names.size}`;
      names.set(text, name);
      const { rows } = await pool.query({ name, text, values: values.map(toParameter), types });
      return rows as Rows;
    },
  };
}
