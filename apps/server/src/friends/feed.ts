import { Refusal, type FriendsView } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import { Feed, type Subscriber } from '../live/feed.ts';
import { FRIENDS } from './relations.ts';
import { readFriends, readOnline } from './view.ts';

export function defineFriendsFeed(context: Context): void {
  const { feeds, jobs, limits, db } = context;
  const followed = feeds.define(FRIENDS, {
    open: (playerId) => new FriendsFeed(context, playerId),
  });
  // Presence is polled instead of raising a version, or one player's reload would make all their
  // friends' views be read again.
  jobs.every(limits.pollMs, 'Seeing who is online', async () => {
    const asking = [...followed.values()].map((feed) => ({ feed, ids: feed.friendIds }));
    const online = await readOnline(db.sql, [...new Set(asking.flatMap(({ ids }) => ids))]);
    // Skip a feed that has been read again meanwhile, since its view is newer.
    for (const { feed, ids } of asking) if (feed.friendIds === ids) feed.showOnline(online);
  });
}

class FriendsFeed extends Feed {
  version = -1;
  friendIds: readonly string[] = [];
  #view: FriendsView | null = null;

  constructor(
    private readonly context: Context,

    private readonly playerId: string,
  ) {
    super(FRIENDS.of(playerId));
  }

  addSubscriber(subscriber: Subscriber): void {
    if (subscriber.isGuest) throw new Refusal('account-required');
    this.subscribers.set(subscriber, null);
    this.#show([subscriber]);
  }

  showOnline(online: ReadonlySet<string>): void {
    const view = this.#view;
    if (!view?.friends.some((one) => one.online !== online.has(one.player.id))) return;
    const friends = view.friends.map((one) => ({ ...one, online: online.has(one.player.id) }));
    this.#view = { ...view, friends };
    this.#show(this.subscribers.keys());
  }

  protected async read(): Promise<void> {
    const { db } = this.context;
    // Read the version first. If the view then turns out newer, that costs only one needless
    // refresh.
    const [player] = await db.sql.$queryRaw<{ version: number }[]>(prepared`
      SELECT "friendsVersion" AS version FROM "Player" WHERE id = ${this.playerId}`);
    if (!player) throw new Refusal('no-session');
    this.#view = await readFriends(this.context, this.playerId);

    this.friendIds = this.#view.friends.map((friend) => friend.player.id);
    this.version = player.version;
    this.#show(this.subscribers.keys());
  }

  #show(subscribers: Iterable<Subscriber>): void {
    const friends = this.#view;
    if (!friends) return;
    for (const subscriber of subscribers)
      subscriber.send({ type: 'friends', topic: 'friends', friends });
  }
}
