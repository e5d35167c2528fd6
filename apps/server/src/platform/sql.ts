import pg from 'pg';
import { Prisma } from '../generated/client.ts';

/** Raw statements. Prisma's client and transactions take them too, for twice the CPU. */
export interface Sql {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): PromiseLike<Rows>;
  /** Gives the number of rows that it changed. */
  $executeRaw(strings: TemplateStringsArray, ...values: unknown[]): PromiseLike<number>;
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

export function sqlOn(driver: pg.Pool | pg.PoolClient): Sql {
  function run(strings: TemplateStringsArray, given: unknown[]) {
    const { text, values } = Prisma.sql(strings, ...given);
    const name = statementName(text);
    return driver.query({ name, text, values: values.map(toParameter), types });
  }
  return {
    $queryRaw: async <Rows>(strings: TemplateStringsArray, ...given: unknown[]) =>
      (await run(strings, given)).rows as Rows,
    $executeRaw: async (strings, ...given) => (await run(strings, given)).rowCount ?? 0,
  };
}
