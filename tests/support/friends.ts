import type { NewsItem } from '@raiders/protocol';
import { playLinks, resultOf, type HeadlessPlayer } from './player.ts';
import { until } from './until.ts';

export async function makeFriends(a: HeadlessPlayer, b: HeadlessPlayer): Promise<void> {
  await a.api('PUT /api/friends/:name', { params: b.me });
  await b.api('PUT /api/friends/:name', { params: a.me });
}

/** A player's unread news, of some kinds if any are named. */
export async function unreadOf(
  player: HeadlessPlayer,
  ...kinds: NewsItem['kind'][]
): Promise<NewsItem[]> {
  const { news } = await player.api('GET /api/news');
  return news.filter(({ unread, kind }) => unread && (kinds.length === 0 || kinds.includes(kind)));
}

export async function readAllNews(player: HeadlessPlayer): Promise<void> {
  const ids = (await unreadOf(player)).flatMap(({ id }) => id ?? []);
  await player.api('POST /api/news/read', { body: { ids } });
}

/** Gives a function for the unread news of one kind, as the player's socket last had it. */
export async function followNews(player: HeadlessPlayer) {
  let news: NewsItem[] | undefined;
  player.connection.follow('news', (message) => {
    if (message.type === 'news') ({ news } = message);
  });
  await until(() => news);
  return (kind: NewsItem['kind']) => news?.filter((one) => one.unread && one.kind === kind) ?? [];
}

/** Clears a try, or makes so many links and resigns. */
export async function playTry(
  player: HeadlessPlayer,
  { matchId }: { matchId: string },
  links?: number,
) {
  const match = await player.follow(matchId);
  playLinks(match, links);
  if (links !== undefined) match.play({ kind: 'resign' });
  return resultOf(match).finally(match.close);
}
