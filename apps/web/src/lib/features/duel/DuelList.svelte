<script lang="ts">
  import type { DuelSummary } from '@raiders/protocol';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { rivalOf, titleOf } from './duel.ts';

  let { duels }: { duels: DuelSummary[] } = $props();

  function stateOf({ isLink, state, results, place, tied }: DuelSummary): string {
    if (results < 2 || !place) return t.duel.states[state];
    if (isLink) return t.duel.placeOf(place, results);
    return t.duel.outcomes[tied ? 'tied' : place === 1 ? 'won' : 'lost'];
  }
</script>

<ul class="rows" aria-label={t.duel.mine}>
  {#each duels as duel (duel.id)}
    {const rival = $derived(rivalOf(duel))}
    <li>
      <a class="row" href="/duel/{duel.id}">
        {#if rival}<Avatar player={rival} size={40} />{:else}<img
            src="/art/duel.svg"
            alt=""
            width="40"
            height="40"
          />{/if}
        <span>
          <strong translate="no">{titleOf(duel)}</strong>
          <small class="muted">{formatAgo(duel.sentAt)}</small>
        </span>
        <b class={{ won: duel.place === 1 && duel.results > 1 }}>{stateOf(duel)}</b>
      </a>
    </li>
  {/each}
</ul>

<style>
  span {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 0.9375rem;
  }
  .won {
    color: var(--good);
  }
</style>
