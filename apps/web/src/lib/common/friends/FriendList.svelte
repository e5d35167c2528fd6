<script lang="ts">
  import type { FriendsView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import PlayerLink from '../players/PlayerLink.svelte';

  type Friend = FriendsView['friends'][number];

  interface Props {
    list: Friend[];
    /** A row's buttons. */
    children: Snippet<[player: Friend['player']]>;
  }

  let { list, children }: Props = $props();

  function notesOn({
    online,
    playedAt,
    todayScore,
    headToHead: { wins, losses },
  }: Friend): string[] {
    return [
      !online && (playedAt ? t.friends.played(formatAgo(playedAt)) : t.friends.notPlayed),
      todayScore !== null && t.friends.today(formatNumber(todayScore)),
      wins + losses > 0 && t.friends.record(wins, losses),
    ].filter((note) => note !== false);
  }
</script>

<ul class="cards" style:--card="21rem" aria-label={t.friends.mine}>
  {#each list as friend (friend.player.id)}
    <li class="row">
      <PlayerLink player={friend.player}>
        {#if friend.online}<span class="online">{t.friends.online}</span>{/if}
        {#each notesOn(friend) as note (note)}<span>{note}</span>{/each}
      </PlayerLink>
      {@render children(friend.player)}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.35rem;
  }
  span {
    display: inline-block;
    margin-right: 0.7em;
  }

  .online {
    color: var(--good);
    font-weight: 700;
  }
  .online::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.3em;
    border: 1px solid;
    border-radius: 50%;
    background: var(--jade);
    box-shadow: 0 0 5px var(--jade);
  }
</style>
