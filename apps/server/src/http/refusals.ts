import { ERRORS, Refusal, type ErrorCode } from '@raiders/protocol';
import { isOutage } from '../db/errors.ts';

/** What the caller is told about an error. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(isOutage(error) ? 'unavailable' : 'internal');
}

/** Codes that are newer than a route that gives them, and what its released callers are told. */
const AS_RELEASED: Partial<Record<ErrorCode, ErrorCode>> = {
  'name-unfit': 'name-characters',
  busy: 'unavailable',
};

export function errorBody({ code, message: given }: Refusal) {
  const message = given === code ? ERRORS[code][1] : given;
  const error = AS_RELEASED[code];
  return error ? { error, message, reason: code } : { error: code, message };
}
