// Apart from `errors.ts`, so that the browser does not download that file's messages.
import type { ErrorCode, LimitName } from './errors.ts';

/** Thrown wherever a request is turned down, and by the client when it hears of that. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string = code,
    readonly limit?: LimitName,
  ) {
    super(message);
  }
}
