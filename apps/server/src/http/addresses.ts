import { isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../ops/config.ts';
import { lanAddresses } from './lan.ts';

/** What limits count by. An IPv6 customer has a whole network of addresses, which counts as one. */
export const addressOf = (request: FastifyRequest): string => normalizeIP(request.ip ?? '');

/** Some proxies write `address:port`, which would make each connection a new visitor. */
export const withoutPorts = (forwardedFor: string): string =>
  forwardedFor.replace(/[^\s,]+/g, (hop) => (isIP(hop) ? hop : hop.replace(/:\d+$|[[\]]/g, '')));

/** A tunnel or a proxy connects from this computer too, but for somebody else. */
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

/** A default port counts as none. */
const plainHost = (host: string) => host.toLowerCase().replace(/:(80|443)$/, '');

/** Browsers name the page behind every socket and every write. Other programs name none. */
export function isOwnOrigin(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return request.headers['sec-fetch-site'] !== 'cross-site';
  if (origin === publicUrl) return true;
  return URL.canParse(origin) && plainHost(new URL(origin).host) === plainHost(request.host);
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
