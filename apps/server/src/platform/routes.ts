import type { Player } from '@raiders/engine';
import {
  ENDPOINTS,
  ErrorBody,
  Refusal,
  type Endpoint,
  type EndpointName,
  type Endpoints,
  type InputOf,
  type ResponseOf,
} from '@raiders/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Admission } from './admission.ts';

type Call<Name extends EndpointName> = InputOf<Name> & {
  readonly me: Endpoints[Name]['access'] extends 'anyone' ? Player | null : Player;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
};

/** Gives one of the protocol's endpoints its handler. Schemas and access come from the protocol. */
export type Route = <Name extends EndpointName>(
  name: Name,
  handler: (call: Call<Name>) => Promise<ResponseOf<Name>>,
) => void;

type Identify = (request: FastifyRequest, reply: FastifyReply) => Promise<Player | null>;

export function createRoute(app: FastifyInstance, admission: Admission, identify: Identify): Route {
  return (name, handler) => {
    const [method = '', url = ''] = name.split(' ');
    const { summary, access, params, query, body, response }: Endpoint = ENDPOINTS[name];
    app.route({
      method,
      url,
      schema: {
        summary,
        description: `Access: ${access}.`,
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body }),
        response: { 200: response, default: ErrorBody },
      },
      handler: (request, reply) =>
        admission.run(async () => {
          void reply.header('cache-control', 'no-store');
          const me = await identify(request, reply);
          if (access !== 'anyone' && !me) throw new Refusal('no-session');
          if (access === 'account' && me?.guest) throw new Refusal('account-required');
          const { params, query, body } = request;
          return handler({ params, query, body, me, request, reply } as Call<typeof name>);
        }),
    });
  };
}
