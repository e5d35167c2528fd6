<!-- @component A place in a table: a medal for the first three, and a number for the rest. -->
<script lang="ts">
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { place, label = t.play.place(place) }: { place: number; label?: string } = $props();
</script>

<b role="img" aria-label={label}>
  {#if place <= 3}<img
      src="/art/medal-{place}.svg"
      alt=""
      width="36"
      height="36"
    />{:else}{formatNumber(place)}{/if}
</b>

<style>
  b {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 36px;
    font-variant-numeric: tabular-nums;
  }
</style>
