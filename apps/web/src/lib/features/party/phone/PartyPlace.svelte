<!-- @component Where the player stands, and who is just ahead. -->
<script lang="ts">
  import type { PartyView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { nicknameOf } from '../party.svelte.ts';

  let { view }: { view: PartyView } = $props();

  const { standing, ahead } = $derived(view.me ?? { standing: undefined, ahead: undefined });
</script>

{#if standing}
  <p>
    <b>{t.party.myPlace(standing.place, view.race?.racers ?? view.players)}</b>
    <span class="ellipsis">
      {ahead ? t.party.ahead(nicknameOf(ahead)) : standing.score > 0 ? t.party.leading : ''}
    </span>
  </p>
{/if}

<style>
  p {
    display: grid;
    justify-items: center;
    min-width: 0;
    line-height: 1.25;
    text-align: center;
  }
  b {
    color: var(--accent);
    font: 700 1.3em/1.2 var(--display);
  }
  span {
    max-width: 100%;
    min-height: 1.25em;
    font-size: 0.9em;
  }
</style>
