import type { Connection } from '@raiders/client';
import { SANCTIONS, type NewsItem } from '@raiders/protocol';
import { watch } from '$lib/kit/timing.svelte.ts';
import { api } from '$lib/session/api.ts';

export const isSanction = ({ kind }: NewsItem): boolean => SANCTIONS.some((one) => one === kind);

/** A race that is about to start. It is shown at once, on any page. */
export const isLiveRace = ({ kind }: NewsItem): boolean =>
  kind === 'challenge' || kind === 'club-race';

/** The player's news, kept current on every page. */
class News {
  /** The most pressing first. Null until the server has sent them. */
  items = $state.raw<NewsItem[] | null>(null);
  readonly unread = $derived(this.items?.filter(({ unread }) => unread) ?? []);
  #timers: ReturnType<typeof setTimeout>[] = [];

  /** Returns a function that stops following and clears the list. */
  follow(connection: Connection): () => void {
    const unfollow = connection.follow('news', (message) => {
      if (message.type === 'news') this.#take(message.news);
    });
    return () => {
      unfollow();
      this.#take(null);
    };
  }

  /** A failure is ignored, since the items then just show as unread again. */
  markRead(items: readonly NewsItem[]): void {
    const ids = items.flatMap(({ id, unread }) => (id && unread ? [id] : []));
    if (ids.length === 0) return;
    this.items =
      this.items?.map((one) => (ids.includes(one.id ?? 0) ? { ...one, unread: false } : one)) ??
      null;
    api('POST /api/news/read', { body: { ids } }).catch(() => {});
  }

  /** Removes an item that has expired or been declined. It may have no id to go by. */
  forget({ href, kind }: NewsItem): void {
    this.items = this.items?.filter((one) => one.href !== href || one.kind !== kind) ?? null;
  }

  #take(items: NewsItem[] | null): void {
    this.items = items;
    this.#timers.forEach(clearTimeout);
    this.#timers = (items ?? []).flatMap((item) =>
      item.expiresInMs ? [setTimeout(() => this.forget(item), item.expiresInMs)] : [],
    );
  }
}

export const news = new News();

/** Calls `react` when something new has happened. Call it while a component starts. */
export function onNews(react: () => unknown): void {
  watch(
    () =>
      news.items
        ?.map(({ id, href, timeMs }) => id ?? `${href} ${timeMs}`)
        .sort()
        .join(),
    (_, before) => before !== undefined && react(),
  );
}
