import { ERRORS, Refusal, type ErrorCode } from '@raiders/protocol';

/** Something that whoever runs the server can mend. Its message is one line that says how. */
export class SetupError extends Error {}

const OUTAGE_CODE =
  /^(P10\d\d|P2024|P2028|P2034|P2037|57P0\d|57014|08\w{3}|53300|E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_))/;
const OUTAGE_MESSAGE =
  /connection (terminated|error|closed)|closed the connection|timeout|timed out|too many database connections|not queryable|reach database|database system is|terminating connection|ECONN|EPIPE/i;

/** The driver and Prisma report a lost database in many shapes. */
function isOutage(error: unknown): boolean {
  return (
    error instanceof Error &&
    (OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(error.message))
  );
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** What the caller is told about an error. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(isOutage(error) ? 'unavailable' : 'internal');
}

export function errorBody({ code, message }: Refusal): { error: ErrorCode; message: string } {
  return { error: code, message: message === code ? ERRORS[code][1] : message };
}
