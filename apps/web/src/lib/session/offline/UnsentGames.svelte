<!-- @component Says what works offline, and lists the games that have not been sent yet. -->
<script lang="ts">
  import { isLost, type OfflineJourney, type WaitingGame } from '@raiders/client';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Stars from '$lib/kit/Stars.svelte';
  import { isSaved } from '$lib/kit/storage.svelte.ts';
  import { outbox } from '../api.ts';

  interface Props {
    games: WaitingGame[];
    offlineJourney: OfflineJourney;
    offline: boolean;
    /** The expedition is open to this player. */
    hasExpedition: boolean;
    onclose: () => void;
  }
  let { games, offlineJourney, offline, hasExpedition, onclose }: Props = $props();

  const others = $derived(
    outbox.entries.filter(({ id }) => outbox.findMoves(id) && id !== offlineJourney.playing?.id)
      .length,
  );

  function dismiss() {
    offlineJourney.discardLost();
    onclose();
  }
</script>

<Dialog title={offline ? t.offline.offline : t.offline.title} --width="23rem" {onclose}>
  <div class="stack" style:--gap="0.7rem">
    {#if offline}<p class="centered prose">{t.offline.works}</p>{/if}
    {#if games.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
      <ol class="well" tabindex="0" aria-label={t.offline.title}>
        {#each games as game (game.id)}
          <li>
            <b>{t.common.level(game.level)}</b>
            {#if game.clear}
              <span class="muted">{formatNumber(game.clear.score)}</span>
              <Stars count={game.clear.stars} />
            {:else}
              <span class="muted">{t.offline.notCleared}</span>
            {/if}
            {#if game.refusal}<small class={{ lost: isLost(game) }}>
                {t.offline.why(game.refusal)}
              </small>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    {#if others > 0}<p class="centered">{t.offline.others(others)}</p>{/if}
    <small class="muted centered">
      {!isSaved()
        ? t.offline.keepOpen
        : games.length + others > 0
          ? t.offline.willSend
          : t.offline.nothingWaits}
    </small>
    {#if games.some(isLost)}
      <Button variant="quiet" size="small" onclick={dismiss}>{t.offline.dismiss}</Button>
    {/if}
    {#if offline && hasExpedition}
      <Button variant="secondary" href="/expedition/offline" onclick={onclose}>
        {t.offline.expedition.name}
      </Button>
    {/if}
    <Button icon="map" href="/campaign" onclick={onclose}>{t.home.continue}</Button>
  </div>
</Dialog>

<style>
  ol {
    max-height: calc(0.35 * var(--screen));
    overflow-y: auto;
    padding-block: 0.2rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6rem;
    padding: 0.35rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  b {
    flex: 1;
  }

  li small {
    width: 100%;
    color: var(--muted);
  }

  li .lost {
    color: var(--bad);
  }
</style>
