<!-- @component The player's state on a day's board, and the way to play it. -->
<script lang="ts">
  import { formatDuration } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Demo from '$lib/board/demos/Demo.svelte';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Picture from '$lib/common/pictures/Picture.svelte';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import { serverNow } from '$lib/kit/clock.svelte.ts';
  import { formatDay } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Stats from '$lib/kit/Stats.svelte';
  import { placingOf, type DayPage } from './day.ts';
  import { describeResult, drawCard, shareResult } from './share.ts';
  import Spread from './Spread.svelte';

  interface Props {
    shown: DayPage;
    /** The path of a friend's replay, to open after today's try. */
    sharedReplay: string | null;
    onplay: () => Promise<void>;
    onnewday: () => unknown;
  }
  let { shown, sharedReplay, onplay, onnewday }: Props = $props();

  const { day, today, ranked, streak } = $derived(shown);
  const past = $derived(day < today.day);
  const result = $derived(ranked?.result);

  const placing = $derived(placingOf(shown));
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

{#snippet flame()}<img
    src="/art/flame.svg"
    alt=""
    class={['flame', { cold: streak === 0 }]}
  />{streak}{/snippet}

<Panel title={formatDay(day)}>
  <div class="stack centered">
    {#if result}
      <div>
        <p class="big-figure">{formatNumber(result.score.total)}</p>
        <p>
          {t.play.outcomes[result.outcome]} ·
          {result.outcome === 'cleared'
            ? formatDuration(result.timeMs)
            : t.play.links(result.links)}
        </p>
        <RunNote {result} />
      </div>
    {:else if past}
      <p class="lead">{shown.dealt ? t.daily.pastIntro : t.daily.notDealt}</p>
    {:else}
      <p class="lead">{sharedReplay ? t.daily.dared : t.daily.intro}</p>
    {/if}

    {#if result || (!past && streak > 0)}
      <Stats
        box="each"
        stats={[
          placing && [t.daily.myRank, formatNumber(placing.rank)],
          [t.daily.streak, flame],
          !past && !!result && [t.daily.nextBoard, formatDuration(leftMs)],
        ]}
      />
    {/if}
    {#if placing}<Spread {placing} />{/if}

    {#if shown.open}
      <Button size="large" icon="play" onclick={onplay}>{t.daily.resume}</Button>
    {:else if !ranked && !past}
      {#if guest.isNewcomer}<Demo />{/if}
      <AlreadyPlay />
      <Button size="large" icon="play" onclick={onplay}>{t.daily.start}</Button>
      <p class="muted">{t.daily.oneTry}</p>
    {:else if !ranked && shown.dealt}
      <Button size="large" icon="play" onclick={onplay}>{t.daily.practise}</Button>
    {/if}
    {#if result && ranked}
      {#if sharedReplay}<Button icon="swords" href={sharedReplay}>{t.daily.toDare}</Button>{/if}
      <div class="more">
        <Button
          icon="share"
          variant={sharedReplay ? 'secondary' : 'primary'}
          onclick={() => shareResult(day, result, streak, ranked.runId)}
        >
          {t.common.share}
        </Button>
        <Picture
          name="daily-{day}"
          text={describeResult(day, result, streak)}
          hint={t.daily.pictureHint}
          draw={() => drawCard({ day, result, streak, placing })}
        />
      </div>
      <div class="more">
        {#if !shown.open}<Button variant="secondary" onclick={onplay}>
            {t.daily.practise}
          </Button>{/if}
        <Button variant="secondary" href="/replay/{ranked.runId}">{t.daily.replay}</Button>
      </div>
      <AlreadyPlay />
    {/if}
    {#if past}<Button variant="quiet" href="/daily">{t.daily.toToday}</Button>{/if}
  </div>
</Panel>

<style>
  .more {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  .flame {
    width: 1.2em;
  }
  .cold {
    filter: grayscale(1);
  }
</style>
