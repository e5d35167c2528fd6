<!-- @component For a result: any medal that it has won, and the next one. -->
<script lang="ts">
  import { medalOf, nextMedal, type MedalTimes } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    times: MedalTimes;
    /** The player's best before this game, and after it. */
    beforeMs: number | null;
    bestMs: number | null;
  }
  let { times, beforeMs, bestMs }: Props = $props();

  const medal = $derived(medalOf(times, bestMs));
  const isNew = $derived(medal && medal !== medalOf(times, beforeMs));
  const next = $derived(nextMedal(times, bestMs));
  const shown = $derived(isNew ? medal : next?.medal);
</script>

{#if shown}
  <p class={{ isNew }}>
    <img src="/art/medals/{shown}.svg" alt="" />
    <span>
      {#if isNew}<b class="news">{t.medals.justWon(t.medals.names[shown])}</b>{/if}
      {#if next}<small class="muted">
          {t.medals.next(t.medals.names[next.medal], formatDuration(next.timeMs))}
        </small>{/if}
    </span>
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    line-height: 1.2;
    text-align: left;
  }
  span {
    display: grid;
  }
  img {
    width: 26px;
    opacity: 0.75;
  }
  .isNew img {
    width: 42px;
    opacity: 1;
    animation: pop-in 0.5s 0.6s var(--spring) backwards;
  }
</style>
