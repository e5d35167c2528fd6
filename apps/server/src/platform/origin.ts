import type { FastifyRequest } from 'fastify';

/** Browsers name the page behind every socket and every write. Other programs name none. */
export function isOwnOrigin(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return request.headers['sec-fetch-site'] !== 'cross-site';
  if (origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === request.host.toLowerCase();
}

/** The address as the player's browser has it, even behind a tunnel that nobody told us of. */
export function originOf(request: FastifyRequest, publicUrl: string | undefined): string {
  const { origin } = request.headers;
  if (origin && isOwnOrigin(request, publicUrl)) return origin;
  if (publicUrl && new URL(publicUrl).host === request.host) return publicUrl;
  // Forging this header changes only what the forger is sent.
  const secure = request.protocol === 'https' || request.headers['x-forwarded-proto'] === 'https';
  return `${secure ? 'https' : 'http'}://${request.host}`;
}
