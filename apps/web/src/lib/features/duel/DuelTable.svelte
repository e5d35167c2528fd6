<!-- @component Everybody's try at a duel, best first. -->
<script lang="ts">
  import type { DuelResult, DuelView } from '@raiders/protocol';
  import { briefStanding } from '$lib/common/games/standing.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { isMe } from '$lib/common/players/me.ts';
  import Medal from '$lib/common/players/Medal.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { figureOfTry, nameOf } from './duel.ts';

  interface Props {
    duel: DuelView;
    /** The try that is set beside the player's. If there is one, a tap on a row picks another. */
    compared?: DuelResult;
    onpick: (result: DuelResult) => void;
  }

  let { duel, compared, onpick }: Props = $props();
</script>

{#snippet who(player: DuelResult['player'])}
  <Avatar player={player ?? undefined} size={34} />
  <span class="name" translate="no">{nameOf(player)}</span>
{/snippet}

<ol class="rows" aria-label={t.rivals.standings}>
  {#each duel.results as result, index (index)}
    {const { player, place, unranked } = $derived(result)}
    <li class={['row', { mine: isMe(player) }]}>
      {#if place}<Medal {place} />{/if}
      {@render who(player)}
      {#if unranked}<small class="muted">{briefStanding(unranked)}</small>{/if}
      <b>{figureOfTry(result)}</b>
      {#if compared && place && player && !isMe(player) && duel.results.length > 2}
        <button
          aria-label={t.duel.compareWith(nameOf(player))}
          aria-pressed={result === compared}
          onclick={() => onpick(result)}
        ></button>
      {/if}
    </li>
  {/each}
  {#each duel.playing as player (player.id)}
    <li class="row">
      <i><Icon name="clock" /></i>{@render who(player)}<small class="muted">{t.duel.playing}</small>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    min-height: 48px;
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--gold-deep);
  }
  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  b {
    font-variant-numeric: tabular-nums;
  }
  i {
    width: 36px;
    text-align: center;
  }
  button {
    position: absolute;
    inset: 0;
    border: 2px solid transparent;
    border-radius: inherit;
    background: none;
  }
  button[aria-pressed='true'] {
    border-color: #2b5fd0;
  }
</style>
