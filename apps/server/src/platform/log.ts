import { pino, type DestinationStream, type Logger } from 'pino';
import { codeOf } from './errors.ts';

const REPEAT_MS = 60_000;
const WARN = 40;

/** JSON lines. A warning or an error is written once a minute, however often it happens. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  const recent = new Set<unknown>();
  return pino(
    {
      level,
      serializers: { err: describeError },
      hooks: {
        logMethod(args, write, severity) {
          if (severity >= WARN) {
            const message = args.find((arg) => typeof arg === 'string');
            if (recent.has(message)) return;
            recent.add(message);
            setTimeout(() => recent.delete(message), REPEAT_MS).unref();
          }
          write.apply(this, args);
        },
      },
    },
    destination,
  );
}

/** Drivers hang connections, rows and commands on their errors, and those can hold passwords. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  // Prisma quotes a query's arguments above the line that says what went wrong.
  const message = error.message.trim().split('\n').at(-1);
  const stack = error.stack?.match(/^ {4}at .*/gm)?.join('\n');
  return { type: error.name, code: codeOf(error) || undefined, message, stack };
}
