<script lang="ts">
  import { t } from './i18n.svelte.ts';

  const MOST = 3;

  let { count, size = 20 }: { count: number; size?: number } = $props();
</script>

<span role="img" aria-label={t.common.stars(count, MOST)}>
  {#each { length: MOST }, star}
    <img src="/art/{star < count ? 'star' : 'star-empty'}.svg" alt="" width={size} height={size} />
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
</style>
