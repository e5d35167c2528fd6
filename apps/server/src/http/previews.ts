// Chat apps run no scripts, so what they show of a link has to be in the page as served.
import { setTimeout as pause } from 'node:timers/promises';
import type { Invitation } from '@raiders/protocol';
import type { FastifyRequest } from 'fastify';
import { addressOf } from './addresses.ts';
import type { Admission } from './admission.ts';

/**
 * Takes the parameters of a page's path and query. It must change nothing, since chat apps fetch
 * links that nobody has opened.
 */
export type Preview = (
  params: Partial<Record<string, string>>,
  address: string,
) => Promise<Invitation | undefined>;

/** By the pattern of the page's path. */
export type Previews = Readonly<Partial<Record<string, Preview>>>;

const TITLE = '夺宝奇兵 · Treasure Raiders';
const PITCH = '连连看，走丝路，寻宝藏。Link the gems along the Silk Road.';
const INVITATION = '来和我比一局连连看！Come and race me!';

/**
 * Long, since a chat app keeps the first preview that it gets, but bounded, since people load this
 * page too.
 */
const PREVIEW_TIMEOUT_MS = 2000;

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

export async function previewTags(
  request: FastifyRequest,
  origin: string,
  previews: Previews,
  admission: Admission,
): Promise<string> {
  const preview = previews[request.routeOptions.url ?? ''];
  const params = { ...(request.query as object), ...(request.params as object) };
  const line =
    preview &&
    Object.keys(params).length > 0 &&
    (await Promise.race([
      admission.run(request.raw, () => preview(params, addressOf(request))).catch(() => undefined),
      pause(PREVIEW_TIMEOUT_MS, undefined, { ref: false }),
    ]));
  const invites = /^\/(race|party|duel|club)\/.|^\/replay\/.+\/race/.test(request.url);
  const lines = line ? inReadersOrder(line, request) : [];
  const tags = {
    site_name: TITLE,
    title: lines[0] ?? TITLE,
    description: lines.join(' ') || (invites ? INVITATION : PITCH),
    image: `${origin}/preview.jpg`,
  };
  return Object.entries(tags)
    .map(([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`)
    .join('');
}

/** A chat app seldom says which language its reader has, and a Chinese name is the next best sign. */
function inReadersOrder({ en, zh }: Invitation, { headers }: FastifyRequest): string[] {
  const isChinese = headers['accept-language']?.startsWith('zh') || /\p{sc=Han}/u.test(en);
  return isChinese ? [zh, en] : [en, zh];
}
