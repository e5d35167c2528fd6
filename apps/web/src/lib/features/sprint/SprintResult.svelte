<!-- @component A finished run, what it did to the average, and the way to the next board. -->
<script lang="ts">
  import { countedOf, SPRINT_MEDALS } from '@raiders/engine';
  import type { RunResult, SprintView } from '@raiders/protocol';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import MedalNews from '$lib/common/medals/MedalNews.svelte';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import Five from './Five.svelte';

  interface Props {
    runId: string;
    result: RunResult;
    /** It may not include this run yet. */
    sprint: SprintView;
    /** The best average before this run. */
    beforeMs: number | null;
    onnext: () => Promise<void>;
    onleave: () => void;
  }
  let { runId, result, sprint, beforeMs, onnext, onleave }: Props = $props();

  const news = $derived(
    result.reward.newBest
      ? t.sprint.newBestAverage
      : sprint.best?.runId === runId && t.sprint.newBestRun,
  );
</script>

<SoloResult
  title={t.play.outcomes[result.outcome]}
  next={{ text: t.sprint.next, icon: 'play', onclick: onnext }}
  {runId}
  ondone={onleave}
>
  <div>
    {#if result.outcome === 'cleared'}<p class="big-figure">{formatTime(result.timeMs)}</p>{/if}
    {#if countedOf(result).outcome !== 'cleared'}<p>{t.sprint.stake}</p>{/if}
    <RunNote {result} />
    {#if news}
      <p class="news">{news}</p>
    {/if}
  </div>
  <Five label={t.sprint.lastFive} five={sprint} />
  <MedalNews times={SPRINT_MEDALS} {beforeMs} bestMs={sprint.bestAverageMs} />
</SoloResult>
