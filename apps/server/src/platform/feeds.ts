import { Refusal } from '@raiders/protocol';
import type { Bus } from './bus.ts';
import type { Database } from './database.ts';
import type { Feed, Follower } from './feed.ts';
import type { Jobs } from './jobs.ts';
import type { Sql } from './sql.ts';
import { afterCommit } from './transaction.ts';

interface Kind {
  /** A query for the version of the feed `followed.key`, giving no row or null if it is gone. */
  readonly versionSql: string;
  readonly open: (key: string) => Feed;
}

/** The feeds that this node's sockets follow, by topic: `<kind>:<key>`. */
export class Feeds {
  readonly #kinds = new Map<string, Kind & { readonly feeds: Map<string, Feed> }>();

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
  ) {
    bus.listen((topic, news) => this.#hear(topic, news));
  }

  define(name: string, kind: Kind): void {
    this.#kinds.set(name, { ...kind, feeds: new Map() });
  }

  ofKind(name: string): Feed[] {
    return [...(this.#kinds.get(name)?.feeds.values() ?? [])];
  }

  async follow(topic: string, follower: Follower): Promise<Feed> {
    const feed = this.#find(topic) ?? this.#open(topic);
    feed.arriving++;
    try {
      await feed.refresh();
      await feed.admit(follower);
      return feed;
    } finally {
      feed.arriving--;
      this.#closeIfUnused(feed);
    }
  }

  unfollow(feed: Feed, follower: Follower): void {
    feed.dismiss(follower);
    this.#closeIfUnused(feed);
  }

  /** Tells every node something that is not stored. */
  tell(topic: string, news: unknown): void {
    this.#hear(topic, news);
    this.bus.publish(topic, news);
  }

  /**
   * Tells every node, once the transaction has committed, that a topic has changed. `latest` is
   * what its feed would now read, and spares this node that reading.
   */
  changed(tx: Sql, topic: string, latest?: object): void {
    afterCommit(tx, () => {
      const feed = this.#find(topic);
      if (feed) this.#refresh(feed, latest);
      this.bus.publish(topic, null);
    });
  }

  /** Finds, in one query, the changes whose news was lost. */
  async catchUp(): Promise<void> {
    const selects: string[] = [];
    const values: string[] = [];
    for (const [name, { versionSql, feeds }] of this.#kinds) {
      // No key has a comma, and the driver is slow to write an array of thousands.
      const keys = values.push([...feeds.keys()].join());
      const versions = values.push([...feeds.values()].map(({ version }) => version).join());
      selects.push(`SELECT '${name}:' || key AS topic, current.version::int
        FROM unnest(string_to_array($${keys}, ','), string_to_array($${versions}, ',')::int[]) AS followed(key, known)
        LEFT JOIN LATERAL (${versionSql}) AS current(version) ON true
        WHERE current.version IS DISTINCT FROM known`);
    }

    const { rows } = await this.db.pool.query<{ topic: string; version: number | null }>(
      selects.join(' UNION ALL '),
      values,
    );
    for (const { topic, version } of rows) {
      const feed = this.#find(topic);
      if (feed && (version === null || version > feed.version)) this.#refresh(feed);
    }
  }

  #locate(topic: string) {
    const [name = '', key = ''] = topic.split(':');
    const kind = this.#kinds.get(name);
    if (!kind) throw new Refusal('not-found');
    return { kind, key };
  }

  #find(topic: string): Feed | undefined {
    const { kind, key } = this.#locate(topic);
    return kind.feeds.get(key);
  }

  #open(topic: string): Feed {
    const { kind, key } = this.#locate(topic);
    const feed = kind.open(key);
    kind.feeds.set(key, feed);
    this.bus.subscribe(topic);
    return feed;
  }

  #hear(topic: string, news: unknown): void {
    const feed = this.#find(topic);
    if (feed && (news === null || !feed.hear?.(news))) this.#refresh(feed);
  }

  #refresh(feed: Feed, latest?: object): void {
    void this.jobs.run('Refreshing a feed', async () => {
      try {
        await (latest && feed.adopt ? feed.adopt(latest) : feed.refresh());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        for (const follower of feed.followers.keys()) {
          follower.refuse(error, feed.topic);
          this.unfollow(feed, follower);
        }
      }
    });
  }

  #closeIfUnused(feed: Feed): void {
    const { kind, key } = this.#locate(feed.topic);
    if (kind.feeds.get(key) !== feed || feed.arriving > 0 || feed.followers.size > 0) return;
    kind.feeds.delete(key);
    feed.close?.();
    this.bus.unsubscribe(feed.topic);
  }
}
