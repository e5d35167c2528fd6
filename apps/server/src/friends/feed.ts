import { Refusal, type ServerMessage } from '@raiders/protocol';
import type { Context } from '../platform/context.ts';
import { Feed, type Follower } from '../platform/feed.ts';
import { readFriends } from './view.ts';

export function defineFriendsFeed(context: Context): void {
  context.feeds.define('friends', {
    versionSql: 'SELECT "friendsVersion" FROM "Player" WHERE id = followed.key',
    open: (playerId) => new FriendsFeed(context, playerId),
  });
}

class FriendsFeed extends Feed {
  version = -1;
  #message: ServerMessage | null = null;

  constructor(
    private readonly context: Context,
    private readonly playerId: string,
  ) {
    super(`friends:${playerId}`);
  }

  admit(follower: Follower): void {
    this.followers.set(follower, null);
    if (this.#message) follower.send(this.#message);
  }

  protected async read(): Promise<void> {
    // The version comes first: if the view is newer than it, the worst is one needless reading.
    const player = await this.context.db.prisma.player.findUnique({
      where: { id: this.playerId },
      select: { friendsVersion: true },
    });
    if (!player) throw new Refusal('no-session');
    const friends = await readFriends(this.context, this.playerId);
    this.#message = { type: 'friends', topic: 'friends', friends };
    if (player.friendsVersion !== this.version) this.broadcast(this.#message);
    this.version = player.friendsVersion;
  }
}
