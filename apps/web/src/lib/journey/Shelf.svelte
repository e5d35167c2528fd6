<!-- @component The six relics in a row, of which the first `count` are found. -->
<script lang="ts">
  import { CITIES } from './progress.ts';
  import Relic from './Relic.svelte';
  import { words } from './words.ts';

  let { count }: { count: number } = $props();
</script>

<ul aria-label={words.t.relics}>
  {#each CITIES as { number, place } (place)}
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
