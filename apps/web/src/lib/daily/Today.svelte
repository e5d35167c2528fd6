<!-- @component The player's state on a day's board, and the way to play it. -->
<script lang="ts">
  import { formatDay, formatDuration, formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { whyUnranked } from '$lib/play/unranked.ts';
  import { serverNow } from '$lib/session/clock.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import { standingOf, type DayPage } from './day.ts';
  import Picture from './Picture.svelte';
  import { shareResult } from './share.ts';
  import Spread from './Spread.svelte';
  import { words } from './words.ts';

  interface Props {
    shown: DayPage;
    /** The path of a replay that the player came for. */
    dare: string | null;
    onplay: () => Promise<void>;
    onnewday: () => unknown;
  }
  let { shown, dare, onplay, onnewday }: Props = $props();

  const t = $derived(words.t);
  const { day, today, ranked, streak } = $derived(shown);
  const past = $derived(day < today.day);
  const result = $derived(ranked?.result);
  const unranked = $derived(result && whyUnranked(result.reward));
  const standing = $derived(standingOf(shown));
  let leftMs = $derived(today.endsInMs);

  $effect(() => {
    const endsAt = untrack(serverNow) + today.endsInMs;
    const ticker = setInterval(() => {
      leftMs = endsAt - serverNow();
      if (leftMs > 0) return;
      clearInterval(ticker);
      onnewday();
    }, 1000);
    return () => clearInterval(ticker);
  });
</script>

<Panel title={formatDay(day)}>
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
        {#if unranked}<p class="muted">{i18n.t.play.unranked[unranked]}</p>{/if}
      </div>
    {:else if past}
      <p class="intro">{shown.dealt ? t.pastIntro : t.notDealt}</p>
    {:else}
      <p class="intro">{dare ? t.dared : t.intro}</p>
    {/if}

    {#if result || !past}
      <dl>
        {#if standing}
          <div class="well">
            <dt>{t.myRank}</dt>
            <dd>{formatNumber(standing.rank)}</dd>
          </div>
        {/if}
        <div class="well">
          <dt>{t.streak}</dt>
          <dd><img src="/art/flame.svg" alt="" class={{ cold: streak === 0 }} />{streak}</dd>
        </div>
        {#if !past}
          <div class="well">
            <dt>{t.nextBoard}</dt>
            <dd translate="no">{formatDuration(leftMs)}</dd>
          </div>
        {/if}
      </dl>
    {/if}
    {#if standing}<Spread {standing} />{/if}

    {#if today.open}
      <Button size="large" icon="play" onclick={onplay}>{t.resume}</Button>
    {:else if !ranked && !past}
      <p class="warning"><img src="/art/hourglass.svg" alt="" />{t.warning}</p>
      <Button size="large" onclick={onplay}>{t.start}</Button>
    {:else if !ranked && shown.dealt}
      <Button size="large" icon="play" onclick={onplay}>{t.practise}</Button>
    {/if}
    {#if result && ranked}
      {#if dare}<Button icon="swords" href={dare}>{t.toDare}</Button>{/if}
      <div class="more">
        <Button icon="share" onclick={() => shareResult(day, result, streak)}>
          {i18n.t.common.share}
        </Button>
        <Picture card={{ day, result, streak, standing }} />
      </div>
      <div class="more">
        {#if !today.open}<Button variant="secondary" onclick={onplay}>{t.practise}</Button>{/if}
        <Button variant="secondary" href="/replay/{ranked.runId}">{t.replay}</Button>
      </div>
    {/if}
    {#if past}<Button variant="quiet" href="/daily">{t.toToday}</Button>{/if}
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
