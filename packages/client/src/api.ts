import {
  Refusal,
  type EndpointName,
  type ErrorCode,
  type LimitName,
  type RequestOf,
  type ResponseOf,
} from '@raiders/protocol';

type Fields = Record<string, unknown>;
type Fetch = (path: string, init: RequestInit) => Promise<Response>;

/** Calls an endpoint. Rejects with a `Refusal`, whose code is `unavailable` if nothing answers. */
export type Api = <Name extends EndpointName>(
  name: Name,
  ...request: object extends RequestOf<Name> ? [RequestOf<Name>?] : [RequestOf<Name>]
) => Promise<ResponseOf<Name>>;

const TIMEOUT_MS = 15_000;
/** Years of games are deleted in small steps, which can take half a minute. */
const DELETION_TIMEOUT_MS = 120_000;
const TRIES_WHILE_BUSY = 8;

/** Random, so that the clients that a full server has refused do not all retry together. */
export const busyRetryDelay = (): number => 2000 + 4000 * Math.random();

export type ErrorAnswer = {
  error?: string;

  message?: string;
  limit?: LimitName;
} | null;

/**
 * Reads an error response. A proxy may answer in JSON too, but not with both a message and a code
 * like ours.
 */
export function refusalOf(answer: ErrorAnswer): Refusal {
  const { error = '', message, limit } = answer ?? {};
  const isOurs = message && /^[a-z-]+$/.test(error);
  return isOurs ? new Refusal(error as ErrorCode, message, limit) : new Refusal('unavailable');
}

/**
 * A request that a full server refuses has had no effect, so it is sent again after calling
 * `onBusy`.
 */
export function createApi(fetch: Fetch, onBusy: (refusal: Refusal) => void = () => {}): Api {
  async function call(...request: Parameters<typeof callOnce>) {
    for (let tries = 1; ; tries++) {
      try {
        return await callOnce(...request);
      } catch (error) {
        if ((error as Refusal).code !== 'busy' || tries === TRIES_WHILE_BUSY) throw error;
        onBusy(error as Refusal);
        await new Promise((resolve) => setTimeout(resolve, busyRetryDelay()));
      }
    }
  }

  async function callOnce(
    name: string,
    request: { params?: Fields; query?: Fields; body?: unknown } = {},
  ) {
    const { params = {}, query = {}, body } = request;
    const [method, pattern = ''] = name.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, key) => encodeURIComponent(String(params[key])));
    const search = new URLSearchParams();
    for (const [key, value] of Object.entries(query)) {
      if (value !== undefined) search.set(key, String(value));
    }

    let response: Response;
    let answer: ErrorAnswer;
    // Safari 15 has no `AbortSignal.timeout`.
    const controller = new AbortController();
    const timeoutMs = name === 'DELETE /api/me' ? DELETION_TIMEOUT_MS : TIMEOUT_MS;
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    try {
      response = await fetch(String(search) ? `${path}?${search}` : path, {
        method,
        headers: body === undefined ? {} : { 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: controller.signal,
      });
      answer = await response.json();
    } catch {
      throw new Refusal('unavailable');
    } finally {
      clearTimeout(timer);
    }
    if (!response.ok) throw refusalOf(answer);
    return answer;
  }
  return call as Api;
}
