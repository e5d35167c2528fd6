import type { z } from 'zod';
import { ACCOUNTS } from './endpoints/accounts.ts';
import { CLUBS } from './endpoints/clubs.ts';
import { DEVICES } from './endpoints/devices.ts';
import { DUELS } from './endpoints/duels.ts';
import { FRIENDS } from './endpoints/friends.ts';
import { LEADERBOARDS } from './endpoints/leaderboards.ts';
import { MODERATION } from './endpoints/moderation.ts';
import { RANKED } from './endpoints/ranked.ts';
import { ROOMS } from './endpoints/rooms.ts';
import { SOLO } from './endpoints/solo.ts';

export type { Endpoint } from './endpoints/parts.ts';

/** The HTTP API. The server's validation, the OpenAPI document and the client's types come from it. */
export const ENDPOINTS = {
  ...ACCOUNTS,
  ...DEVICES,
  ...SOLO,
  ...DUELS,
  ...CLUBS,
  ...ROOMS,
  ...RANKED,
  ...FRIENDS,
  ...LEADERBOARDS,
  ...MODERATION,
};

export type Endpoints = typeof ENDPOINTS;
export type EndpointName = keyof Endpoints;
export type ResponseOf<Name extends EndpointName> = z.output<Endpoints[Name]['response']>;

type Part<Name extends EndpointName> = keyof Endpoints[Name] & ('params' | 'query' | 'body');
/** A query that has a default for everything may be left out. */
type Defaulted<Name extends EndpointName> = {
  [P in Part<Name> & 'query']: object extends z.input<Endpoints[Name][P]> ? P : never;
}[Part<Name> & 'query'];
/** What a caller sends. */
export type RequestOf<Name extends EndpointName> = {
  [P in Exclude<Part<Name>, Defaulted<Name>>]: z.input<Endpoints[Name][P]>;
} & { [P in Defaulted<Name>]?: z.input<Endpoints[Name][P]> };
/** What a handler gets once defaults are filled in. @public */
export type InputOf<Name extends EndpointName> = {
  [P in Part<Name>]: z.output<Endpoints[Name][P]>;
};
