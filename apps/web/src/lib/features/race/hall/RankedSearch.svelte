<!-- @component Looks for a rival for as long as it is rendered: a live one, or else a recording. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { preloadCode } from '$app/navigation';
  import { rankedPath } from '$lib/common/rooms/paths.ts';
  import { keepAwake } from '$lib/kit/awake.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { explain } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { preloadRivals } from '$lib/play/rivals/preload.ts';
  import { RankedSearch } from '../queue.svelte.ts';
  import Versus from '../Versus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const search = new RankedSearch();

  // Loaded now, so that it does not use up the countdown. The race itself reports a failure.
  preloadCode(rankedPath('any')).catch(() => {});
  preloadRivals();

  keepAwake();
  onDestroy(() => search.stop());
</script>

<svelte:window onpagehide={() => search.abandon()} />

<Dialog title={t.race.ranked} tone="night" {onclose} --width="23rem">
  <div class="stack centered">
    <Versus seeking />
    <div role="status">
      <p class="headline">{t.race.searching}</p>
      {#if search.failure}
        <p class="failure">{explain(search.failure)}</p>
      {:else if search.others > 0}
        <p>{t.race.othersWaiting(search.others)}</p>
      {/if}
    </div>
    <p class="muted prose">{t.race.orRecording}</p>
    <Button variant="quiet" onclick={onclose}>{t.common.cancel}</Button>
  </div>
</Dialog>

<style>
  .headline {
    color: var(--accent);
    font: 700 1.3rem/1.6 var(--display);
  }
  .failure {
    color: var(--bad);
  }
</style>
