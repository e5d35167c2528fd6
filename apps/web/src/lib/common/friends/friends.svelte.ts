import type { Player } from '@raiders/engine';
import { handleOf, type FriendsView, type Profile } from '@raiders/protocol';
import { untrack } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';
import { onNews } from '../news/news.svelte.ts';

type Change = `${'PUT' | 'DELETE'} /api/${'friends' | 'blocks'}/:name`;

/** The signed-in player's friends, kept current for as long as something on the page shows them. */
class Friends {
  /** It is kept between pages, so that the next one need not wait for it. */
  #latest = $state.raw<{ accountId: string | undefined; view: FriendsView }>();

  readonly #follow = createSubscriber(() =>
    $effect.root(() => {
      $effect(() => {
        if (!session.account) return;
        return session.connection?.follow('friends', (message) => {
          if (message.type === 'friends') this.#take(message.friends);
        });
      });
      // A duel that ends changes a record.
      onNews(() => session.account && this.reload().catch(() => {}));
    }),
  );

  get view(): FriendsView | null {
    this.#follow();
    return this.#latest && this.#latest.accountId === session.account?.id
      ? this.#latest.view
      : null;
  }

  /** Friends who are online come first, and then those who played most recently. */
  get byActivity(): FriendsView['friends'] {
    return [...(this.view?.friends ?? [])].sort(
      (a, b) => Number(b.online) - Number(a.online) || (b.playedAt ?? 0) - (a.playedAt ?? 0),
    );
  }

  /** Fetches the list at once. If the socket has brought one meanwhile, that is newer and is kept. */
  async reload(): Promise<void> {
    const before = untrack(() => this.#latest);
    const view = await api('GET /api/friends');
    if (this.#latest === before) this.#take(view);
  }

  async change(endpoint: Change, player: Player): Promise<void> {
    await api(endpoint, { params: { name: handleOf(player) } });
    await this.reload();
  }

  relationTo({ id }: Player): Exclude<Profile['relation'], 'self'> {
    const { view } = this;
    if (view?.friends.some(({ player }) => player.id === id)) return 'friends';
    const lists = ['blocked', 'incoming', 'outgoing'] as const;
    return lists.find((list) => view?.[list].some((player) => player.id === id)) ?? 'none';
  }

  #take(view: FriendsView): void {
    this.#latest = { accountId: session.account?.id, view };
  }
}

export const friends = new Friends();
