<!-- @component Where the player stands, and who is just ahead. -->
<script lang="ts">
  import type { PartyView } from '@raiders/protocol';
  import { nicknameOf } from './party.svelte.ts';
  import { words } from './words.ts';

  let { view }: { view: PartyView } = $props();

  const t = $derived(words.t);
  const { standing, ahead } = $derived(view.me ?? { standing: undefined, ahead: undefined });
</script>

{#if standing}
  <p>
    <b>{t.myPlace(standing.place, view.race?.racers ?? view.players)}</b>
    <span>{ahead ? t.ahead(nicknameOf(ahead)) : standing.score > 0 ? t.leading : ''}</span>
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
    overflow: hidden;
    font-size: 0.9em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
