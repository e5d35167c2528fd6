<!-- @component What works without a connection, and each game that the server lacks. -->
<script lang="ts">
  import { isLost, type OfflineJourney, type WaitingGame } from '@raiders/client';
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { outbox } from '$lib/session/outbox.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { isSaved } from '$lib/ui/storage.ts';
  import { words } from './words.ts';

  interface Props {
    games: WaitingGame[];
    logbook: OfflineJourney;
    offline: boolean;
    /** The expedition is open to this player. */
    mayRoam: boolean;
    onclose: () => void;
  }
  let { games, logbook, offline, mayRoam, onclose }: Props = $props();

  const t = $derived(words.t);
  const others = $derived(
    outbox.entries.filter(({ id }) => outbox.findMoves(id) && id !== logbook.playing?.id).length,
  );

  function dismiss() {
    logbook.discardLost();
    onclose();
  }
</script>

<Dialog title={offline ? t.offline : t.title} --width="23rem" {onclose}>
  <div class="stack" style:--gap="0.7rem">
    {#if offline}<p class="centered prose">{t.works}</p>{/if}
    {#if games.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
      <ol class="well" tabindex="0" aria-label={t.title}>
        {#each games as game (game.id)}
          <li>
            <b>{i18n.t.common.level(game.level)}</b>
            {#if game.clear}
              <span class="muted">{formatNumber(game.clear.score)}</span>
              <Stars count={game.clear.stars} />
            {:else}
              <span class="muted">{t.notCleared}</span>
            {/if}
            {#if game.refusal}<small class={{ lost: isLost(game) }}>
                {t.why(game.refusal)}
              </small>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    {#if others > 0}<p class="centered">{t.others(others)}</p>{/if}
    <small class="muted centered">
      {!isSaved() ? t.keepOpen : games.length + others > 0 ? t.willSend : t.nothingWaits}
    </small>
    {#if games.some(isLost)}
      <Button variant="quiet" size="small" onclick={dismiss}>{t.dismiss}</Button>
    {/if}
    {#if offline && mayRoam}
      <Button variant="secondary" href="/expedition/offline" onclick={onclose}>
        {t.expedition.name}
      </Button>
    {/if}
    <Button icon="map" href="/campaign" onclick={onclose}>{i18n.t.home.continue}</Button>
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
