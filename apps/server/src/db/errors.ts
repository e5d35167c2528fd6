// Tells the database's errors apart, whether they come from the driver or through Prisma.
import pg from 'pg';
import { z } from 'zod';
import { codeOf } from '../ops/errors.ts';

const AdapterError = z.object({
  cause: z.object({ kind: z.string(), originalCode: z.string().optional() }),
});
const PrismaError = z.object({ meta: z.object({ driverAdapterError: AdapterError }) });

/** What Prisma's adapter made of an error. Prisma passes that on bare, or inside its own. */
function adapterCauseOf(error: unknown) {
  const inner = PrismaError.safeParse(error).data?.meta.driverAdapterError ?? error;
  return AdapterError.safeParse(inner).data?.cause;
}

/** Empty unless the database itself answered with this error. */
const sqlStateOf = (error: unknown): string =>
  (error instanceof pg.DatabaseError ? error.code : adapterCauseOf(error)?.originalCode) ?? '';

export const isUniqueViolation = (error: unknown): boolean => sqlStateOf(error) === '23505';
export const isDeadlock = (error: unknown): boolean => sqlStateOf(error) === '40P01';
/** PostgreSQL has found one of its files broken or missing. */
export const isDamage = (error: unknown): boolean => /^(XX|58)/.test(sqlStateOf(error));

/**
 * Temporary failures: a lost connection, a deadlock, a lack of resources, a shutdown, an expired
 * transaction.
 */
const TEMPORARY_STATES = /^(08|40|53|57|25P03)/;

const LOST_CODES = new Set([
  // Prisma's code for a transaction that could not start in time, or ran out of time.
  'P2028',
  'ECONNREFUSED',
  'ECONNRESET',
  'ECONNABORTED',
  'EPIPE',
  'ETIMEDOUT',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOTFOUND',
  'EAI_AGAIN',
]);

const LOST_BY_ADAPTER = new Set(['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout']);

/** The driver gives these errors no code and no class, so they are recognised by their message. */
const LOST_BY_DRIVER = new Set([
  'Connection terminated',
  'Connection terminated unexpectedly',
  'Connection terminated due to connection timeout',
  'timeout expired',
  'timeout exceeded when trying to connect',
  'Client has encountered a connection error and is not queryable',
  'Client was closed and is not queryable',
]);

/** Whether an error is temporary, so that the same request may work a little later. */
export function isOutage(error: unknown): boolean {
  return (
    TEMPORARY_STATES.test(sqlStateOf(error)) ||
    LOST_CODES.has(codeOf(error)) ||
    // The embedded database's socket disappears when it stops.
    (error instanceof Error && error.message.includes('connect ENOENT')) ||
    LOST_BY_ADAPTER.has(adapterCauseOf(error)?.kind ?? '') ||
    (error instanceof Error && LOST_BY_DRIVER.has(error.message))
  );
}
