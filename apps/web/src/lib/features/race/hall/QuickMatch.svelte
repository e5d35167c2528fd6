<!-- @component Looks for a rival for as long as it is rendered, and offers a bot meanwhile. -->
<script lang="ts">
  import type { Pace } from '@raiders/engine';
  import { onDestroy } from 'svelte';
  import { page } from '$app/state';
  import { returningTo } from '$lib/common/players/links.ts';
  import { openRoom } from '$lib/common/rooms/paths.ts';
  import { keepAwake } from '$lib/kit/awake.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { explain } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import BotPicker from '../BotPicker.svelte';
  import { Search } from '../queue.svelte.ts';
  import Versus from '../Versus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  /** Seconds until a bot is offered. Others who wait are worth waiting a little longer for. */
  const PATIENCE = { alone: 2, withOthers: 6 };

  const search = new Search();
  let seconds = $state(0);
  const clock = setInterval(() => seconds++, 1000);
  const offering = $derived(seconds >= PATIENCE[search.others > 0 ? 'withOthers' : 'alone']);

  keepAwake();
  onDestroy(() => {
    clearInterval(clock);
    search.stop();
  });

  async function raceBot(pace: Pace) {
    if (!(await search.stop())) await openRoom(pace).finally(onclose);
  }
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
      {:else if offering}
        <p>{t.race.alone}</p>
      {/if}
      {#if offering}<p>{t.race.botOffer}</p>{/if}
    </div>
    {#if offering}<BotPicker onpick={raceBot} />{/if}
    {#if !session.account}<small class="muted">
        <a href={returningTo('/sign-up', page.url)}>{t.race.getRating}</a>
      </small>{/if}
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
