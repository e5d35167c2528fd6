// Connecting to a PostgreSQL server that the host has configured. We override the settings that
// matter, or explain what has to change.
import pg from 'pg';
import { causeOf, codeOf, SetupError } from '../ops/errors.ts';

export const WAIT_MS = 10_000;

/** Sent after connecting, since PgBouncer refuses start-up parameters that it does not know. */
export const SESSION = `
  SET DateStyle = ISO;
  SET TimeZone = UTC;
  -- Ratings keep every digit.
  SET extra_float_digits = 3;
  SET default_transaction_isolation = 'read committed';
  -- On a table that has grown since it was last analysed, a 5 ms query is compiled for 80 ms first.
  SET jit = off;
  -- A move is acknowledged only once it is on disk. Every other value waits for that too.
  SELECT set_config('synchronous_commit', 'local', false) WHERE current_setting('synchronous_commit') = 'off';
  -- One schema: where the game is, or else where it would be made.
  SELECT set_config('search_path', coalesce(
    (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('"RankedRun"')),
    quote_ident(current_schema()), ''), false)`;

/** A host and port, or the folder of a socket. */
export function hostOf(url: string): string {
  const { host, searchParams } = new URL(url);
  return searchParams.get('host') ?? decodeURIComponent(host);
}

const THIS_COMPUTER = /^(\/|(localhost|127\.0\.0\.1|\[::1\]|)(:\d+)?$)/;

/** Returns the URL with an explicit choice about TLS, as the driver needs. */
export async function connectionStringOf(url: string): Promise<string> {
  if (/[?&]ssl\w*=/.test(url) || process.env.PGSSLMODE) {
    // The driver checks the certificate in all these modes, and warns that one day it will not.
    return url.includes('uselibpqcompat=true')
      ? url
      : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
  }
  if (THIS_COMPUTER.test(hostOf(url))) return url;

  // As `psql` does, use TLS where it is offered. The driver cannot fall back, so ask first.
  const connectionString = `${url}${url.includes('?') ? '&' : '?'}sslmode=no-verify`;
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: WAIT_MS });
  try {
    await client.on('error', () => {}).connect();
    return connectionString;
  } catch (error) {
    if (/does not support SSL|pg_hba\.conf/.test(causeOf(error))) return url;
    throw error;
  } finally {
    await client.end();
  }
}

/** `first` is extra SQL to run on each new connection. */
export const serverConnection = (connectionString: string, first = ''): pg.PoolConfig => ({
  connectionString,
  keepAlive: true,
  // The timeout frees the rows that a node had locked when it froze or lost its network.
  onConnect: (client) =>
    client.query(`${SESSION}; SET idle_in_transaction_session_timeout = ${WAIT_MS}; ${first}`),
  // Keep idle connections long, since a new one has to prepare every statement again.
  idleTimeoutMillis: 300_000,
});

/** Refuses a database that cannot hold the game's data. Returns the name of the game's schema. */
export async function checkDatabase(client: pg.ClientBase): Promise<string> {
  const { rows } = await client.query<{ schema: string | null; encoding: string }>(
    "SELECT current_schema() AS schema, current_setting('server_encoding') AS encoding",
  );
  const { schema, encoding = '' } = rows[0] ?? {};
  // SQL_ASCII stores the bytes that it is sent.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new SetupError(
      `The database is in ${encoding}, which cannot hold every name. Make another with "createdb --encoding=UTF8 --locale=C --template=template0 <name>"; backup and restore carry a game over.`,
    );
  }
  if (!schema) {
    throw new SetupError(
      "The database's search_path names no schema that this user may use. Create that schema, or run: ALTER ROLE <user> SET search_path = public",
    );
  }
  return schema;
}

/**
 * Refuses a pooler that shares sessions, since settings, locks and prepared statements belong to a
 * session.
 */
export async function requireSessions(pool: pg.Pool, client: pg.ClientBase): Promise<void> {
  const sessionOf = async (one: pg.ClientBase | pg.Pool) =>
    (await one.query<{ id: number }>('SELECT pg_backend_pid() AS id')).rows[0]?.id;
  const mine = await sessionOf(client);
  const again = await sessionOf(client);
  const another = await sessionOf(pool);
  if (mine === again && mine !== another) return;
  throw new SetupError(
    "DATABASE_URL names a pooler that shares sessions between connections. Set PgBouncer's pool_mode to session, or use the database's own address.",
  );
}

const ADVICE: [RegExp, string][] = [
  [/does not support SSL/, 'Turn on TLS there, or put sslmode=disable in DATABASE_URL.'],
  [
    /no encryption|SSL required|insecure/i,
    'If it wants TLS, add ?sslmode=verify-full to DATABASE_URL.',
  ],
  [/^ENOENT.*open/, 'Check the files that DATABASE_URL names.'],
  [
    /CERT|SIGNATURE/,
    "Use the host name in its certificate, and add sslrootcert=<your provider's CA file> to DATABASE_URL. Or set sslmode=no-verify, which encrypts without checking who answers.",
  ],
  [/startup parameter/, 'Take that out of DATABASE_URL, and set it with ALTER ROLE instead.'],
  [/permission denied|must be owner/, "Name the database's owner in DATABASE_URL."],
  [/read-only transaction/, 'Name the primary server in DATABASE_URL, not a replica.'],
];

/** Suggests how to fix a failed connection. */
export function adviceFor(error: unknown): string {
  const [, advice = 'Check that it is running and that DATABASE_URL is right.'] =
    ADVICE.find(([sign]) => sign.test(`${codeOf(error)} ${causeOf(error)}`)) ?? [];
  return advice;
}
