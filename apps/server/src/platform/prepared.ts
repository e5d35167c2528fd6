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

const names = new Map<string, string>();

/**
 * Naming a statement prepares it, which spares the database the planning. Raw queries get a name,
 * so their text must not grow with their input. Prisma's own do grow, and are told by their schema.
 */
export function statementName(text: string): string {
  if (text.includes('"public".')) return '';
  const name = names.get(text) ?? `raw-${names.size}`;
  names.set(text, name);
  return name;
}

/** Runs raw queries straight on the pool, for under half of the CPU that Prisma takes. */
export function preparedReader(pool: pg.Pool): Reader {
  return {
    async $queryRaw<Rows>(strings: TemplateStringsArray, ...given: unknown[]) {
      const { text, values } = Prisma.sql(strings, ...given);
      const query = { name: statementName(text), text, values: values.map(toParameter), types };
      return (await pool.query(query)).rows as Rows;
    },
  };
}
