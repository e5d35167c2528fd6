import { ERRORS, Refusal, type ErrorCode, type LimitName } from '@raiders/protocol';
import type { FastifyBaseLogger } from 'fastify';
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

export function errorBody({ code, message: given, limit }: Refusal) {
  const message = given === code ? ERRORS[code][1] : given;
  const error = AS_RELEASED[code];
  return error ? { error, message, reason: code } : { error: code, message, limit };
}

const raise = (setting: string) => `If those are real players, raise ${setting}.`;
const GUESSING = 'Somebody may be guessing a password.';

/** The limits that whoever runs the server should hear of. */
const ADVICE: { [Name in LimitName]?: string } = {
  requestsPerMinute: raise('REQUESTS_PER_MINUTE'),
  guestsPerHour: raise('GUESTS_PER_HOUR'),
  serverGuestsPerHour: raise('SERVER_GUESTS_PER_HOUR'),
  roomsPerHour: raise('ROOMS_PER_HOUR'),
  socketsPerAddress: raise('SOCKETS_PER_ADDRESS'),
  socketsPerNode: 'Add a node.',
  signInAttemptsPerAddress: raise('SIGN_IN_ATTEMPTS_PER_ADDRESS'),
  signInAttempts: GUESSING,
  signInAttemptsPerName: GUESSING,
};

export function logLimit(log: FastifyBaseLogger, { limit, message }: Refusal): void {
  const advice = limit && ADVICE[limit];
  if (advice) log.warn({ limit }, `A visitor was told: "${message}" ${advice}`);
}
