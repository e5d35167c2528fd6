import { ERRORS, Refusal, type LimitName } from '@raiders/protocol';
import type { FastifyBaseLogger } from 'fastify';
import { isOutage } from '../db/errors.ts';

/** What the caller is told about an error. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(isOutage(error) ? 'unavailable' : 'internal');
}

export function errorBody({ code, message, limit }: Refusal) {
  return { error: code, message: message === code ? ERRORS[code][1] : message, limit };
}

const raise = (setting: string) => `If those are real players, raise ${setting}.`;
const GUESSING = 'Somebody may be guessing a password.';

/** The limits that are logged for the host when somebody meets them, each with advice. */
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
