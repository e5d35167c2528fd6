import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LIMITS, type Limits } from '@raiders/protocol';
import { z } from 'zod';
import { gatherSettings, type Environment, type Warn } from './environment.ts';
import { SetupError } from './errors.ts';
import { pathOf } from './paths.ts';

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** How many automatic backups of the embedded database are kept. */
  readonly backupsKept: number;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  /** The proxies' addresses, or how many stand in front of the server. */
  readonly trustProxy: string[] | number;
  readonly logLevel: string;
  /** Without it, there is no `/metrics`. */
  readonly metricsToken: string | undefined;
  /** Whether new names are checked for abuse and for posing as staff. */
  readonly nameFilter: boolean;
  readonly limits: Limits;
}

export const isLoopback = (host: string): boolean =>
  /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);

function wholeNumber(min: number, max = 1_000_000_000) {
  const error = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

/** A `/`, `?` or `#` ends the host, so the URL breaks, or names part of the password as its host. */
const hasBarePassword = (text: string) =>
  /^\w+:\/\/[^/?#]*:[^/?#]*[/?#].*@/.test(text.replace(/[?&]\w+=[^&#]*/g, '')) ||
  // Also a `%` that starts no escape, which PostgreSQL's driver accepts and Redis's does not.
  /^redis.*%(?![\da-f]{2}).*@/i.test(text);

const url = (protocol: RegExp, example: string) =>
  z
    .string()
    .refine((text) => !hasBarePassword(text), {
      error: 'a URL whose password has %23 for #, %2F for /, %3F for ? and %25 for %',
      abort: true,
    })
    .refine((text) => URL.canParse(text) && protocol.test(text), {
      error: `a URL like ${example}`,
      abort: true,
    });

export const DatabaseUrl = z
  .string()
  // `psql` accepts a user with no host, as for a socket in `?host=`, but the URL parser does not.
  .transform((text) => text.replace(/^([^@?]+@)(?=(:\d+)?\/[^@]*$)/, '$1localhost'))
  .pipe(url(/^postgres(ql)?:\/\//i, 'postgres://user:password@host:5432/raiders'));

const ProxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const TrustProxy = z
  .string()
  .transform((text) => {
    const word = text.toLowerCase();
    if (['true', 'false', 'none', 'off'].includes(word)) return Number(word === 'true');
    return /^\d$/.test(word) ? Number(word) : word.split(/\s*,\s*/);
  })
  .refine(
    (value) => typeof value === 'number' || z.array(ProxyAddress).safeParse(value).success,
    'the addresses of your proxies, like loopback or 10.0.0.0/8, or how many there are',
  );

const Settings = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z
    .union([z.ipv6(), z.hostname()], 'an address like 127.0.0.1 or 0.0.0.0')
    .default('127.0.0.1'),
  DATA_DIR: z
    .string()
    // In double quotes, the `\n` of `C:\new` is a line break.
    .regex(/^[^\r\n]*$/, 'a path in single quotes, or in none')
    .default('data'),
  BACKUPS_KEPT: wholeNumber(0).default(7),
  DATABASE_URL: DatabaseUrl.optional(),
  REDIS_URL: url(/^rediss?:\/\//i, 'redis://host:6379').optional(),
  PUBLIC_URL: url(/^https?:\/\//i, 'https://game.example.org')
    .refine(
      (text) => new URL(text).pathname === '/',
      'a URL with no path, like https://game.example.org',
    )
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: TrustProxy.optional(),
  LOG_LEVEL: z
    .string()
    .transform((text) => text.toLowerCase().replace('warning', 'warn'))
    .pipe(
      z.enum(['silent', 'error', 'warn', 'info', 'debug'], 'silent, error, warn, info or debug'),
    )
    .default('warn'),
  METRICS_TOKEN: z
    .string()
    .regex(/^[ -~]+$/, 'a secret in ASCII characters')
    .optional(),
  NAME_FILTER: z.stringbool({ error: 'on or off' }).default(true),
  MIN_MS_PER_LINK: wholeNumber(0).default(LIMITS.minMsPerLink),
  SOCKETS_PER_ADDRESS: wholeNumber(1).default(LIMITS.socketsPerAddress),
  REQUESTS_PER_MINUTE: wholeNumber(1).default(LIMITS.requestsPerMinute),
  GUESTS_PER_HOUR: wholeNumber(1).default(LIMITS.guestsPerHour),
  SERVER_GUESTS_PER_HOUR: wholeNumber(1).optional(),
  ROOMS_PER_HOUR: wholeNumber(1).default(LIMITS.roomsPerHour),
  SIGN_IN_ATTEMPTS_PER_ADDRESS: wholeNumber(1).default(LIMITS.signInAttemptsPerAddress),
});

export function readConfig(
  environment: Environment,
  dotenvPath?: string,
  warn: Warn = console.warn,
): Config {
  const given = gatherSettings(Object.keys(Settings.shape), environment, dotenvPath, warn);
  const parsed = Settings.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    // The value is left out, since it may hold a password.
    throw new SetupError(`${String(issue?.path[0])} is not valid. Set it to ${issue?.message}.`);
  }
  const settings = parsed.data;
  return {
    port: settings.PORT,
    host: settings.HOST,
    dataDir: dataDirOf(settings.DATA_DIR, warn),
    backupsKept: settings.BACKUPS_KEPT,
    databaseUrl: settings.DATABASE_URL,
    redisUrl: settings.REDIS_URL,
    publicUrl: settings.PUBLIC_URL,
    // Only this computer can reach a loopback address, so any proxy in front of it is the host's
    // own.
    trustProxy: settings.TRUST_PROXY ?? Number(isLoopback(settings.HOST)),
    logLevel: settings.LOG_LEVEL,
    metricsToken: settings.METRICS_TOKEN,
    nameFilter: settings.NAME_FILTER,
    limits: {
      ...LIMITS,
      minMsPerLink: settings.MIN_MS_PER_LINK,
      socketsPerAddress: settings.SOCKETS_PER_ADDRESS,
      requestsPerMinute: settings.REQUESTS_PER_MINUTE,
      guestsPerHour: settings.GUESTS_PER_HOUR,
      serverGuestsPerHour:
        settings.SERVER_GUESTS_PER_HOUR ??
        Math.max(LIMITS.serverGuestsPerHour, 2 * settings.GUESTS_PER_HOUR),
      roomsPerHour: settings.ROOMS_PER_HOUR,
      signInAttemptsPerAddress: settings.SIGN_IN_ATTEMPTS_PER_ADDRESS,
    },
  };
}

function dataDirOf(typed: string, warn: Warn): string {
  const meant = pathOf(typed);
  const literal = resolve(typed);
  if (/^[$%“‘"']|\uFFFD/.test(typed))
    warn(
      `DATA_DIR is taken as it stands: ${literal}. Write a plain path in UTF-8, or one that begins with ~.`,
    );
  if (meant === literal || !existsSync(join(literal, 'postgres'))) return meant;
  // Release 1 did not expand `~`, so its data may be in a folder of that name.
  warn(`Using the game in ${literal}. To keep it in ${meant}, stop it and move that folder there.`);
  return literal;
}
