// What an endpoint is, and the schemas that many of them share.
import { z } from 'zod';
import { Id } from '../match.ts';

export interface Endpoint {
  readonly summary: string;
  /** Who may call it. A `player` is a guest or an account. */
  readonly access: 'anyone' | 'player' | 'account' | 'moderator';
  /** A borrowed phone could do lasting harm with it, so a device that is new may not call it. */
  readonly refusesNewDevice?: true;
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly response: z.ZodType;
  /** The response's media type, if it is not JSON. */
  readonly produces?: string;
}

/**
 * Text that a person typed. Only its length is checked here; `typed.ts` checks the rest, so that
 * the refusal names the cause.
 */
export const Typed = z.string().max(1000);
export const ByName = z.object({ name: Typed });
export const ById = z.object({ id: Id });
export const ByCode = z.object({ code: Typed });
export const Done = z.object({});
export const Started = z.object({ matchId: Id });
export const WithCode = z.object({ code: z.string() });
