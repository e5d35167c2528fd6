import { Refusal, type ServerMessage } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { Feed, type Follower } from '../live/feed.ts';
import { friendIdsOf, FRIENDS, friendsChanged } from './relations.ts';
import { readFriends, type ChallengeSource } from './view.ts';

export function defineFriendsFeed(context: Context, sources: readonly ChallengeSource[]): void {
  context.feeds.define(FRIENDS, {
    open: (playerId) => new FriendsFeed(context, sources, playerId),
  });
  context.presence.onChange(async (tx, { playerIds }) => {
    if (playerIds.length > 0) await friendsChanged(context, tx, await friendIdsOf(tx, playerIds));
  });
}

class FriendsFeed extends Feed {
  version = -1;
  #message: ServerMessage | null = null;

  constructor(
    private readonly context: Context,
    private readonly sources: readonly ChallengeSource[],
    private readonly playerId: string,
  ) {
    super(FRIENDS.of(playerId));
  }

  admit(follower: Follower): void {
    if (follower.isGuest) throw new Refusal('account-required');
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
    const friends = await readFriends(this.context, this.sources, this.playerId);
    this.#message = { type: 'friends', topic: 'friends', friends };
    if (player.friendsVersion !== this.version) this.broadcast(this.#message);
    this.version = player.friendsVersion;
  }
}
