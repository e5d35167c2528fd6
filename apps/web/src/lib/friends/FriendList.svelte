<script lang="ts">
  import PlayerLink from '$lib/ui/PlayerLink.svelte';
  import type { FriendsView } from '@raiders/protocol';
  import ChallengeButton from './ChallengeButton.svelte';
  import MoreActions from './MoreActions.svelte';
  import Rows from './Rows.svelte';
  import { words } from './words.ts';

  let { list }: { list: FriendsView['friends'] } = $props();

  const t = $derived(words.t);
  const onlineFirst = $derived([...list].sort((a, b) => Number(b.online) - Number(a.online)));
</script>

<Rows label={t.mine}>
  {#each onlineFirst as { player, online, headToHead } (player.id)}
    <li>
      <PlayerLink {player}>
        <span class={['presence', { online }]}>{online ? t.online : t.offline}</span>
        {#if headToHead.wins + headToHead.losses > 0}
          <span>{t.record(headToHead.wins, headToHead.losses)}</span>
        {/if}
      </PlayerLink>
      <ChallengeButton name={player.name} {online} compact />
      <MoreActions {player} />
    </li>
  {/each}
</Rows>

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
