<!-- @component Fetches the special tiles' pictures ahead, so that none appears on a board without its own. -->
<script lang="ts">
  const TILES = ['ice', 'veil', 'lock', 'plate', 'key', 'fuse', 'soldier'];
</script>

<svelte:head>
  {#each TILES as tile (tile)}<link rel="prefetch" href="/art/tiles/{tile}.svg" />{/each}
</svelte:head>
