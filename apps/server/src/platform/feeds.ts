import { Refusal } from '@raiders/protocol';
import type { Bus } from './bus.ts';
import { afterCommit, type Database, type Tx } from './database.ts';
import type { Feed, Follower } from './feed.ts';
import type { Jobs } from './jobs.ts';

interface Kind {
  /** A query for the version of the feed `followed.key`, giving no row or null if it is gone. */
  readonly versionSql: string;
  readonly open: (key: string) => Feed;
}

interface OpenFeed {
  readonly feed: Feed;
  /** The open feeds of its kind. */
  readonly siblings: Set<Feed>;
  /** Followers who are still being admitted. */
  arriving: number;
}

/** The feeds that this node's sockets follow, by topic: `<kind>:<key>`. */
export class Feeds {
  #kinds = new Map<string, Kind & { readonly feeds: Set<Feed> }>();
  #open = new Map<string, OpenFeed>();

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
  ) {}

  define(name: string, kind: Kind): void {
    this.#kinds.set(name, { ...kind, feeds: new Set() });
  }

  ofKind(name: string): ReadonlySet<Feed> {
    return this.#kinds.get(name)?.feeds ?? new Set();
  }

  async follow(topic: string, follower: Follower): Promise<Feed> {
    const open = this.#open.get(topic) ?? this.#create(topic);
    open.arriving++;
    try {
      await open.feed.refresh();
      await open.feed.admit(follower);
      return open.feed;
    } finally {
      open.arriving--;
      this.#closeIfUnused(topic);
    }
  }

  unfollow(feed: Feed, follower: Follower): void {
    feed.dismiss(follower);
    this.#closeIfUnused(feed.topic);
  }

  /** Tells every node, once the transaction has committed, that a topic has changed. */
  changed(tx: Tx, topic: string): void {
    afterCommit(tx, () => this.bus.publish(topic, null));
  }

  /** Finds, in one query, the changes whose news was lost. */
  async catchUp(): Promise<void> {
    const selects: string[] = [];
    const values: unknown[] = [];
    for (const [name, { versionSql }] of this.#kinds) {
      const feeds = [...this.ofKind(name)];
      const keys = values.push(feeds.map(({ topic }) => topic.slice(name.length + 1)));
      const versions = values.push(feeds.map(({ version }) => version));
      selects.push(`SELECT '${name}:' || key AS topic, current.version::int
        FROM unnest($${keys}::text[], $${versions}::int[]) AS followed(key, known)
        LEFT JOIN LATERAL (${versionSql}) AS current(version) ON true
        WHERE current.version IS DISTINCT FROM known`);
    }

    const { rows } = await this.db.pool.query<{ topic: string; version: number | null }>(
      selects.join(' UNION ALL '),
      values,
    );
    for (const { topic, version } of rows) {
      const feed = this.#open.get(topic)?.feed;
      if (feed && (version === null || version > feed.version)) this.#refresh(feed);
    }
  }

  #create(topic: string): OpenFeed {
    const [name = '', key = ''] = topic.split(':');
    const kind = this.#kinds.get(name);
    if (!kind) throw new Refusal('not-found');
    const feed = kind.open(key);
    const open = { feed, siblings: kind.feeds.add(feed), arriving: 0 };
    this.#open.set(topic, open);
    this.bus.subscribe(topic, (news) => {
      if (news === null || !feed.hear?.(news)) this.#refresh(feed);
    });
    return open;
  }

  #refresh(feed: Feed): void {
    void this.jobs.run('Refreshing a feed', () =>
      feed.refresh().catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        for (const follower of feed.followers.keys()) {
          follower.refuse(error, feed.topic);
          this.unfollow(feed, follower);
        }
      }),
    );
  }

  #closeIfUnused(topic: string): void {
    const open = this.#open.get(topic);
    if (!open || open.arriving > 0 || open.feed.followers.size > 0) return;
    this.#open.delete(topic);
    open.siblings.delete(open.feed);
    this.bus.unsubscribe(topic);
  }
}
