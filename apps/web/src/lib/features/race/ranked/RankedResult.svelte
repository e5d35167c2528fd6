<!-- @component Who won a race against a recording, by how much, and what that did to the rating. -->
<script lang="ts">
  import { countedOf, pairsDoneAt } from '@raiders/engine';
  import type { Rival, RunResult } from '@raiders/protocol';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { racerOf } from '$lib/play/rivals/rivals.ts';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { nextSearch } from '../queue.svelte.ts';
  import RatingResult from '../RatingResult.svelte';

  interface Props {
    rival: Rival;
    runId: string;
    result: RunResult;
    timeLimitMs: number;
    onleave: () => Promise<void>;
  }
  let { rival, runId, result, timeLimitMs, onleave }: Props = $props();

  const { won, rating, unrated } = $derived(result.reward);
  const { outcome, timeMs, links } = $derived(countedOf(result));
  const racer = $derived(racerOf(rival));
  const rivalMs = $derived(rival.times.at(-1) ?? 0);
  const hasRivalCleared = $derived(rivalMs <= timeLimitMs);
  const title = $derived(won === undefined ? t.race.result : won ? t.rivals.youWin : t.race.lost);

  function again() {
    nextSearch.wanted = true;
    return onleave();
  }
</script>

<SoloResult
  {title}
  next={{ text: t.race.again, icon: 'swords', onclick: again }}
  runId={result.links > 0 ? runId : undefined}
  ondone={onleave}
>
  <ul class="rows" aria-label={t.rivals.standings}>
    <li class={['row', { won }]}>
      <Avatar player={session.player ?? undefined} size={36} />
      <strong>{t.common.you}</strong>
      <b>
        {#if outcome === 'cleared'}{formatTime(timeMs)}
        {:else if outcome === 'resigned'}{t.play.outcomes.resigned}
        {:else}{t.play.links(links)}{/if}
      </b>
    </li>
    <li class={['row', { won: won === false }]}>
      <Avatar {racer} size={36} />
      <div>
        <strong translate="no">{racerName(racer)}</strong>
        {#if rival.recordedAt}
          <small class="muted">{t.race.recordedOn(formatDate(rival.recordedAt))}</small>
        {/if}
      </div>
      <b>{hasRivalCleared ? formatTime(rivalMs) : t.play.links(pairsDoneAt(rival, timeLimitMs))}</b>
    </li>
  </ul>
  {#if outcome === 'cleared' && hasRivalCleared}
    <p class="margin">
      {t.race[won ? 'wonBy' : 'lostBy']((Math.abs(rivalMs - timeMs) / 1000).toFixed(1))}
    </p>
  {/if}
  <RunNote {result} />
  {#if rating}<RatingResult {rating} />{:else}
    <p class="muted">{t.race.unrated[unrated ?? 'unranked']}</p>
  {/if}
  {#if !won && result.links > 0}
    <Button variant="quiet" size="small" icon="search" href="/practice">{t.modes.slowLinks}</Button>
  {/if}
</SoloResult>

<style>
  li {
    border: 2px solid transparent;
    line-height: 1.2;
    text-align: left;
  }
  .won {
    border-color: var(--gold-deep);
  }
  li > strong,
  li > div {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  /* A sideways phone has room for the margin and the rating alone. */
  @media (max-height: 480px) {
    ul {
      display: none;
    }
  }
  .margin {
    margin-block: -0.4rem;
    font-weight: 700;
  }
</style>
