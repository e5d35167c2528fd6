import type { Connection } from '@raiders/client';
import type { Player } from '@raiders/engine';
import type { FriendsView, Profile } from '@raiders/protocol';
import { untrack } from 'svelte';
import { api } from '$lib/session/api.ts';
import { makeWayForRace } from '../games/stakes.ts';

type Change = `${'PUT' | 'DELETE'} /api/${'friends' | 'blocks'}/:name`;

/** The signed-in player's friends, kept current on every page. */
class Friends {
  view = $state.raw<FriendsView | null>(null);

  /** Follows the friends feed. Returns a function that stops following and clears the list. */
  follow(connection: Connection): () => void {
    const unfollow = connection.follow('friends', (message) => {
      if (message.type === 'friends') this.view = message.friends;
    });
    return () => {
      unfollow();
      this.view = null;
    };
  }

  /**
   * Fetches the list at once. If the socket has brought one meanwhile, that is newer and is kept.
   */
  async reload(): Promise<void> {
    const before = untrack(() => this.view);
    const view = await api('GET /api/friends');
    if (this.view === before) this.view = view;
  }

  async change(endpoint: Change, { name }: Player): Promise<void> {
    await api(endpoint, { params: { name } });
    await this.reload();
  }

  forgetChallenge(code: string): void {
    if (!this.view) return;
    const challenges = this.view.challenges.filter((challenge) => challenge.code !== code);
    this.view = { ...this.view, challenges };
  }

  relationTo({ id }: Player): Exclude<Profile['relation'], 'self'> {
    const { view } = this;
    if (view?.friends.some(({ player }) => player.id === id)) return 'friends';
    const lists = ['blocked', 'incoming', 'outgoing'] as const;
    return lists.find((list) => view?.[list].some((player) => player.id === id)) ?? 'none';
  }
}

export const friends = new Friends();

/** Challenges a friend. Returns the room's path, or null if the player keeps their current game. */
export async function challenge(name: string): Promise<string | null> {
  if (!(await makeWayForRace())) return null;
  const { code } = await api('POST /api/challenges', {
    body: { name },
  });
  return `/race/${code}`;
}
