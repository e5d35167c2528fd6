import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { LIMITS, type Limits } from '@raiders/protocol';
import { parse as parseDotenv } from 'dotenv';
import { z } from 'zod';
import { SetupError } from './errors.ts';

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  /** The proxies' addresses, or how many stand in front of the server. */
  readonly trustProxy: string[] | number;
  readonly logLevel: string;
  /** Without it, there is no `/metrics`. */
  readonly metricsToken: string | undefined;
  readonly limits: Limits;
}

function wholeNumber(min: number, max = 1_000_000_000) {
  const error = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

const url = (protocol: RegExp, example: string) =>
  z.string().refine((text) => URL.canParse(text) && protocol.test(text), {
    error: `a URL like ${example}`,
    abort: true,
  });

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
    if (word === 'true' || word === 'false') return Number(word === 'true');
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
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: url(
    /^postgres(ql)?:\/\//i,
    'postgres://user:password@host:5432/raiders',
  ).optional(),
  REDIS_URL: url(/^rediss?:\/\//i, 'redis://host:6379').optional(),
  PUBLIC_URL: url(/^https?:\/\//i, 'https://game.example.org')
    .refine(
      (text) => new URL(text).pathname === '/',
      'a URL with no path, like https://game.example.org',
    )
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: TrustProxy.default(0),
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'], 'silent, error, warn, info or debug')
    .default('warn'),
  METRICS_TOKEN: z
    .string()
    .regex(/^[ -~]+$/, 'a secret in ASCII characters')
    .optional(),
  MIN_MS_PER_LINK: wholeNumber(0).default(LIMITS.minMsPerLink),
  SOCKETS_PER_ADDRESS: wholeNumber(1).default(LIMITS.socketsPerAddress),
  REQUESTS_PER_MINUTE: wholeNumber(1).default(LIMITS.requestsPerMinute),
  GUESTS_PER_HOUR: wholeNumber(1).default(LIMITS.guestsPerHour),
  ROOMS_PER_HOUR: wholeNumber(1).default(LIMITS.roomsPerHour),
  SIGN_IN_ATTEMPTS_PER_ADDRESS: wholeNumber(1).default(LIMITS.signInAttemptsPerAddress),
});

type Environment = Record<string, string | undefined>;

/** The environment wins over `.env`. An empty value counts as unset. */
export function readConfig(environment: Environment, dotenvPath?: string): Config {
  const given = { ...withoutEmpty(readDotenv(dotenvPath)), ...withoutEmpty(environment) };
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
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    redisUrl: settings.REDIS_URL,
    publicUrl: settings.PUBLIC_URL,
    trustProxy: settings.TRUST_PROXY,
    logLevel: settings.LOG_LEVEL,
    metricsToken: settings.METRICS_TOKEN,
    limits: {
      ...LIMITS,
      minMsPerLink: settings.MIN_MS_PER_LINK,
      socketsPerAddress: settings.SOCKETS_PER_ADDRESS,
      requestsPerMinute: settings.REQUESTS_PER_MINUTE,
      guestsPerHour: settings.GUESTS_PER_HOUR,
      roomsPerHour: settings.ROOMS_PER_HOUR,
      signInAttemptsPerAddress: settings.SIGN_IN_ATTEMPTS_PER_ADDRESS,
    },
  };
}

function readDotenv(path: string | undefined): Environment {
  if (!path || !existsSync(path)) return {};
  const bytes = readFileSync(path);
  // Windows PowerShell writes UTF-16. The decoder drops the byte-order mark either way.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return parseDotenv(new TextDecoder(encoding).decode(bytes));
}

function withoutEmpty(environment: Environment): Environment {
  const trimmed = Object.entries(environment).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}
