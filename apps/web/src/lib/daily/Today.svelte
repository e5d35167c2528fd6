<!-- @component The player's state on today's board, and the way to play it. -->
<script lang="ts">
  import { formatDay, formatDuration, formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { serverNow } from '$lib/session/clock.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { DailyView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { shareResult } from './share.ts';
  import { words } from './words.ts';

  interface Props {
    daily: DailyView;
    rank?: number;
    onplay: () => Promise<void>;
    onnewday: () => unknown;
  }
  let { daily, rank, onplay, onnewday }: Props = $props();

  const t = $derived(words.t);
  const result = $derived(daily.ranked?.result);
  const reason = $derived(result?.reward.unranked ?? result?.reward.offBoards);
  let leftMs = $derived(daily.endsInMs);

  $effect(() => {
    const endsAt = untrack(serverNow) + daily.endsInMs;
    const ticker = setInterval(() => {
      leftMs = endsAt - serverNow();
      if (leftMs > 0) return;
      clearInterval(ticker);
      onnewday();
    }, 1000);
    return () => clearInterval(ticker);
  });
</script>

<Panel title={formatDay(daily.day)}>
  <div class="stack centered">
    {#if result}
      <div>
        <p class="score">{formatNumber(result.score.total)}</p>
        <p>
          {i18n.t.play.outcomes[result.outcome]} ·
          {result.outcome === 'cleared'
            ? formatDuration(result.timeMs)
            : i18n.t.play.links(result.links)}
        </p>
        {#if reason}<p class="muted">{i18n.t.play.unranked[reason]}</p>{/if}
      </div>
    {:else}
      <p class="intro">{t.intro}</p>
    {/if}

    <dl>
      {#if rank}<div class="well">
          <dt>{t.myRank}</dt>
          <dd>{formatNumber(rank)}</dd>
        </div>{/if}
      <div class="well">
        <dt>{t.streak}</dt>
        <dd>
          <img src="/art/flame.svg" alt="" class={{ cold: daily.streak === 0 }} />{daily.streak}
        </dd>
      </div>
      <div class="well">
        <dt>{t.nextBoard}</dt>
        <dd translate="no">{formatDuration(leftMs)}</dd>
      </div>
    </dl>

    {#if daily.open}
      <Button size="large" icon="play" onclick={onplay}>{t.resume}</Button>
    {:else if !daily.ranked}
      <p class="warning"><img src="/art/hourglass.svg" alt="" />{t.warning}</p>
      <Button size="large" onclick={onplay}>{t.start}</Button>
    {/if}
    {#if result && daily.ranked}
      <Button icon="share" onclick={() => shareResult(daily.day, result, daily.streak)}>
        {i18n.t.common.share}
      </Button>
      <div class="more">
        {#if !daily.open}<Button variant="secondary" onclick={onplay}>{t.practise}</Button>{/if}
        <Button variant="secondary" href="/replay/{daily.ranked.runId}">{t.replay}</Button>
      </div>
    {/if}
  </div>
</Panel>

<style>
  .intro {
    font: 700 1.2rem/1.3 var(--display);
    text-wrap: balance;
  }
  .score {
    color: var(--accent);
    font: 700 2.8rem/1.1 var(--display);
  }
  dl,
  .more {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  dl .well {
    padding-inline: 0.3rem;
  }
  dt {
    color: var(--muted);
    font-size: 0.8rem;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: center;
    font: 700 1.25rem var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  dd img {
    width: 1.2em;
  }
  .cold {
    filter: grayscale(1);
  }
  .warning {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.6rem;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 600;
    line-height: 1.3;
    text-align: left;
  }
  .warning img {
    width: 44px;
  }
</style>
