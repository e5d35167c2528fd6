<script lang="ts">
  import type { FriendsView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import PlayerLink from '../players/PlayerLink.svelte';
  import ChallengeButton from './ChallengeButton.svelte';
  import FriendMenu from './FriendMenu.svelte';

  let { list }: { list: FriendsView['friends'] } = $props();

  const onlineFirst = $derived([...list].sort((a, b) => Number(b.online) - Number(a.online)));
</script>

<ul class="rows" aria-label={t.friends.mine}>
  {#each onlineFirst as { player, online, headToHead } (player.id)}
    <li class="row">
      <PlayerLink {player}>
        <span class={['presence', { online }]}>
          {online ? t.friends.online : t.friends.offline}
        </span>
        {#if headToHead.wins + headToHead.losses > 0}
          <span>{t.friends.record(headToHead.wins, headToHead.losses)}</span>
        {/if}
      </PlayerLink>
      <ChallengeButton name={player.name} {online} compact />
      <FriendMenu {player} />
    </li>
  {/each}
</ul>

<style>
  span {
    display: inline-block;
  }

  .presence {
    margin-right: 0.3em;
  }

  .presence::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.3em;
    border: 1px solid;
    border-radius: 50%;
  }

  .online {
    color: var(--good);
    font-weight: 700;
  }

  .online::before {
    background: var(--jade);
    box-shadow: 0 0 5px var(--jade);
  }
</style>
