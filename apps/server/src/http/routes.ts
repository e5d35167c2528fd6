import type { Readable } from 'node:stream';
import type { Player } from '@raiders/engine';
import {
  ENDPOINTS,
  ErrorBody,
  Refusal,
  type Endpoint,
  type EndpointName,
  type Endpoints,
} from '@raiders/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Admission } from './admission.ts';
import { refusalFor } from './refusals.ts';

/** The signed-in browser that a request comes from. */
export interface Device {
  readonly id: string;
  readonly tokenHash: string;
  /** It was lately signed in with a handover code, and so may be in somebody else's hands. */
  readonly isNew: boolean;
}

type Handler<E extends Endpoint> = (
  call: { readonly [Part in keyof E & ('params' | 'query' | 'body')]: z.output<E[Part]> } & {
    readonly me: E['access'] extends 'anyone' ? Player | null : Player;
    readonly device: E['access'] extends 'anyone' ? Device | null : Device;
    /** Who the caller is, if they are banned. `me` is then null. */
    readonly banned: Player | null;
    readonly request: FastifyRequest;
    readonly reply: FastifyReply;
    /** See `Admission`. */
    readonly releaseSlot: () => void;
  },
) => Promise<z.output<E['response']> | Readable>;

/**
 * Registers an endpoint's handler. The schemas and access rule come from the protocol, unless they
 * are passed in.
 */
export interface Route {
  <Name extends EndpointName>(name: Name, handler: Handler<Endpoints[Name]>): void;
  <E extends Endpoint>(name: string, handler: Handler<E>, endpoint: E): void;
}

interface Callers {
  identify(
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<{ player: Player; banned: boolean; device: Device } | null>;
  isModerator(player: Player): Promise<boolean>;
  hasCapacityFor(player: Player | null): Promise<boolean>;
}

export function createRoute(app: FastifyInstance, admission: Admission, callers: Callers): Route {
  return (name: string, handler: (call: never) => Promise<unknown>, given?: Endpoint) => {
    const [method = '', url = ''] = name.split(' ');
    const { summary, access, refusesNewDevice, params, query, body, response, produces }: Endpoint =
      given ?? ENDPOINTS[name as EndpointName];
    app.route({
      method,
      url,
      schema: {
        summary,
        description: `Access: ${access}${refusesNewDevice ? ', but not from a new device' : ''}.`,
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body }),
        response: {
          200: produces ? { content: { [produces]: { schema: response } } } : response,
          default: ErrorBody,
        },
      },
      handler: (request, reply) =>
        admission.run(request.raw, async (releaseSlot) => {
          void reply.header('cache-control', 'no-store');
          const caller = await callers.identify(request, reply);
          const [me, banned] = caller?.banned
            ? [null, caller.player]
            : [caller?.player ?? null, null];
          // A full server still answers GET requests, which cost little and start no game.
          if (method !== 'GET' && !(await callers.hasCapacityFor(me))) throw new Refusal('busy');
          if (access !== 'anyone' && !me) throw new Refusal(banned ? 'banned' : 'no-session');
          if (access === 'account' && me?.guest) throw new Refusal('account-required');
          if (access === 'moderator' && !(me && (await callers.isModerator(me))))
            throw new Refusal('not-moderator');
          const device = me && (caller?.device ?? null);
          if (device?.isNew && (refusesNewDevice || access === 'moderator'))
            throw new Refusal('device-too-new');
          const { params, query, body } = request;
          try {
            return await handler({
              params,
              query,
              body,
              me,
              device,
              banned,
              request,
              reply,
              releaseSlot,
            } as never);
          } catch (error) {
            // Another tab may have merged or deleted the player during this request.
            const failed = me && refusalFor(error).code === 'internal';
            if (failed && !(await callers.identify(request, reply)))
              throw new Refusal('no-session');
            throw error;
          }
        }),
    });
  };
}
