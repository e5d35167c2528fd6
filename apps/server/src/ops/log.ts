import { pino, type DestinationStream, type Logger } from 'pino';
import { codeOf } from './errors.ts';

const REPEAT_MS = 60_000;
/** The most distinct warnings logged in that time. Further ones are dropped. */
const MOST_LINES = 1000;
const WARN = 40;

/** JSON lines. The same warning or error is written once a minute, however often it happens. */
export function createLog(level: string, destination: DestinationStream = process.stdout): Logger {
  const recent = new Set<string>();
  return pino(
    {
      level,
      serializers: { err: describeError },
      hooks: {
        logMethod(args, write, severity) {
          if (severity >= WARN) {
            const identity = identityOf(args);
            if (recent.has(identity) || recent.size >= MOST_LINES) return;
            recent.add(identity);
            setTimeout(() => recent.delete(identity), REPEAT_MS).unref();
          }
          write.apply(this, args);
        },
      },
    },
    destination,
  );
}

/** What makes two lines the same: their message, and their error without its stack. */
function identityOf([first, second]: unknown[]): string {
  if (!(first instanceof Object && 'err' in first)) return JSON.stringify([first, second]);
  const { stack, ...cause } = describeError(first.err);
  return JSON.stringify([second, cause]);
}

/**
 * Logs only safe fields. Drivers attach connections, rows and commands to their errors, and those
 * can hold passwords.
 */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  // Prisma quotes a query's arguments above the line that says what went wrong.
  const message = error.message.trim().split('\n').at(-1);
  const stack = error.stack?.match(/^ {4}at .*/gm)?.join('\n');
  return { type: error.name, code: codeOf(error) || undefined, message, stack };
}
