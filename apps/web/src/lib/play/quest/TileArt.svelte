<!-- @component Prefetches the special tiles' pictures, so that none appears blank on a board. -->
<script lang="ts">
  const TILES = ['ice', 'veil', 'lock', 'plate', 'key', 'fuse', 'soldier'];
</script>

<svelte:head>
  {#each TILES as tile (tile)}<link rel="prefetch" href="/art/tiles/{tile}.svg" />{/each}
</svelte:head>
