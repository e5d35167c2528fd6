<!-- @component The six relics in a row, of which the first `count` are found. -->
<script lang="ts">
  import Relic from '$lib/common/awards/Relic.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { CITY_STAGES } from '$lib/session/progress.ts';

  let { count }: { count: number } = $props();
</script>

<ul aria-label={t.journey.relics}>
  {#each CITY_STAGES as { number, place } (place)}
    <li><Relic {place} found={number <= count} /></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 6), 1fr);
    gap: 0.4rem;
  }
</style>
