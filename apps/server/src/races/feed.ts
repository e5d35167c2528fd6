import { Refusal, type Emote, type RoomView } from '@raiders/protocol';
import type { Context } from '../platform/context.ts';
import { Feed, type Follower } from '../platform/feed.ts';
import type { Presence, Visit } from '../platform/presence.ts';
import { loadRoom, roomTopic } from './store.ts';
import { viewOf, type RoomRow } from './view.ts';

export function defineRoomFeed(context: Context, presence: Presence): void {
  context.feeds.define('room', {
    versionSql: 'SELECT version FROM "Room" WHERE code = followed.key',
    open: (code) => new RoomFeed(context, presence, code),
  });
}

class RoomFeed extends Feed<Visit> {
  version = -1;
  #view: RoomView | null = null;

  constructor(
    private readonly context: Context,
    private readonly presence: Presence,
    private readonly code: string,
  ) {
    super(roomTopic(code));
  }

  admit(follower: Follower): void {
    if (!this.followers.has(follower))
      this.followers.set(follower, this.presence.arrive(follower.playerId, this.code));
    if (this.#view) follower.send({ type: 'room', topic: this.topic, room: this.#view });
  }

  override dismiss(follower: Follower): void {
    const visit = this.followers.get(follower);
    super.dismiss(follower);
    if (visit) this.presence.depart(visit);
  }

  override hear(news: unknown): boolean {
    this.broadcast({
      type: 'emote',
      topic: this.topic,
      ...(news as { member: string; emote: Emote }),
    });
    return true;
  }

  protected async read(): Promise<void> {
    const row = await loadRoom(this.context.db.sql, this.code);
    if (!row) throw new Refusal('room-unknown');
    this.adopt(row);
  }

  override adopt(row: RoomRow): void {
    if (row.version < this.version) return;
    this.#view = viewOf(this.code, row);
    if (row.version > this.version)
      this.broadcast({ type: 'room', topic: this.topic, room: this.#view });
    this.version = row.version;
  }
}
