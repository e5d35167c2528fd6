import { NEWS, newsChanged } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Route } from '../http/routes.ts';
import { Feed, type Subscriber } from '../live/feed.ts';
import { newsOn, readNews, type NewsSource, type PlayerNews } from './view.ts';

/** Serves a player's news, on request and over their socket. */
export function serveNews(route: Route, context: Context, sources: readonly NewsSource[]): void {
  const { db, feeds } = context;
  feeds.define(NEWS, { open: (playerId) => new NewsFeed(context, sources, playerId) });

  route('GET /api/news', async ({ me, device }) => ({
    news: newsOn(device.id, await readNews(context, sources, me.id)),
  }));

  route('POST /api/news/read', ({ me, device, body: { ids } }) =>
    db.sqlTransaction(async (tx) => {
      await newsChanged(tx, [me.id], feeds);
      await tx.$executeRaw(prepared`
        UPDATE "News" SET read = true, "unreadOn" = array_remove("unreadOn", ${device.id})
        WHERE "playerId" = ${me.id} AND serial = ANY(${ids})`);
      return {};
    }),
  );
}

class NewsFeed extends Feed {
  version = -1;
  #news: PlayerNews = [];

  constructor(
    private readonly context: Context,
    private readonly sources: readonly NewsSource[],
    private readonly playerId: string,
  ) {
    super(NEWS.of(playerId));
  }

  addSubscriber(subscriber: Subscriber): void {
    this.subscribers.set(subscriber, null);
    this.#send(subscriber);
  }

  protected async read(): Promise<void> {
    // Read the version first. If the news then turns out newer, that costs only one needless refresh.
    const [inbox] = await this.context.db.sql.$queryRaw<{ version: number }[]>(prepared`
      SELECT version FROM "Inbox" WHERE "playerId" = ${this.playerId}`);
    this.#news = await readNews(this.context, this.sources, this.playerId);
    this.version = inbox?.version ?? 0;
    for (const subscriber of this.subscribers.keys()) this.#send(subscriber);
  }

  #send(subscriber: Subscriber): void {
    subscriber.send({ type: 'news', topic: 'news', news: newsOn(subscriber.deviceId, this.#news) });
  }
}
