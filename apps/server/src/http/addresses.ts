import { isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../ops/config.ts';
import { lanAddresses } from './lan.ts';

/**
 * The address that limits are counted by. An IPv6 customer has a whole network of addresses, which
 * counts as one.
 */
export const addressOf = (request: FastifyRequest): string => normalizeIP(request.ip ?? '');

/** Some proxies write `address:port`, which would make each connection a new visitor. */
export const withoutPorts = (forwardedFor: string): string =>
  forwardedFor.replace(/[^\s,]+/g, (hop) => (isIP(hop) ? hop : hop.replace(/:\d+$|[[\]]/g, '')));

/**
 * Whether the visitor is at the server's own computer. A tunnel or proxy connects from there too,
 * but on behalf of somebody else.
 */
export const isOwnComputer = ({ ip, hostname, headers }: FastifyRequest): boolean =>
  isLoopback(ip) &&
  isLoopback(hostname) &&
  String(headers['x-forwarded-for'] ?? ip)
    .split(/\s*,\s*/)
    .every(isLoopback);

const listensEverywhere = (host: string) => host === '0.0.0.0' || host === '::';
const urlOf = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export function localUrl(host: string, port: number): string {
  return urlOf(listensEverywhere(host) || host === '127.0.0.1' ? 'localhost' : host, port);
}

/** Where other computers on this network reach a server that listens on `host`, best first. */
export function lanUrls(host: string, port: number): string[] {
  if (!listensEverywhere(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return lanAddresses().map((address) => urlOf(address, port));
}

/** Drops a default port, so that hosts compare equal. */
const plainHost = (host: string) => host.toLowerCase().replace(/:(80|443)$/, '');

/**
 * Browsers send an Origin with every socket and every write. Other programs send none, and are
 * allowed.
 */
export function isOwnOrigin(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return request.headers['sec-fetch-site'] !== 'cross-site';
  if (origin === publicUrl) return true;
  return URL.canParse(origin) && plainHost(new URL(origin).host) === plainHost(request.host);
}

/**
 * The server's address as the player's browser sees it, even behind a tunnel that is not
 * configured.
 */
export function originOf(request: FastifyRequest, publicUrl: string | undefined): string {
  const { origin } = request.headers;
  if (origin && isOwnOrigin(request, publicUrl)) return origin;
  if (publicUrl && new URL(publicUrl).host === request.host) return publicUrl;
  // Forging this header changes only what the forger is sent.
  const secure = request.protocol === 'https' || request.headers['x-forwarded-proto'] === 'https';
  return `${secure ? 'https' : 'http'}://${request.host}`;
}
