<!-- @component A finished run, what it did to the average, and the way to the next board. -->
<script lang="ts">
  import type { RunResult, SprintView } from '@raiders/protocol';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { whyUnranked } from '$lib/play/solo/ScoreSheet.svelte';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import Five from './Five.svelte';

  interface Props {
    runId: string;
    result: RunResult;
    /** It may not include this run yet. */
    sprint: SprintView;
    onnext: () => Promise<void>;
    onleave: () => void;
  }
  let { runId, result, sprint, onnext, onleave }: Props = $props();

  const unranked = $derived(whyUnranked(result.reward));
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
    {#if result.outcome === 'cleared'}
      <p class="big-figure">{formatTime(result.timeMs)}</p>
    {:else}
      <p>{t.sprint.stake}</p>
    {/if}
    {#if unranked}
      <p class="muted">{t.play.unranked[unranked]}</p>
    {:else if news}
      <p class="news">{news}</p>
    {/if}
  </div>
  <Five label={t.sprint.lastFive} runs={sprint.runs} averageMs={sprint.averageMs} />
</SoloResult>
