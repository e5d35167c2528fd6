import { ERRORS, Refusal, type ErrorCode } from '@raiders/protocol';
import { isOutage } from '../db/errors.ts';

/** What the caller is told about an error. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(isOutage(error) ? 'unavailable' : 'internal');
}

export function errorBody({ code, message }: Refusal): { error: ErrorCode; message: string } {
  return { error: code, message: message === code ? ERRORS[code][1] : message };
}
