<!-- @component A finished run, what it did to the average, and the way to the next board. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { formatTime } from '$lib/leaderboards/time.ts';
  import { whyUnranked } from '$lib/play/unranked.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { RunResult, SprintView } from '@raiders/protocol';
  import Five from './Five.svelte';
  import { words } from './words.ts';

  interface Props {
    runId: string;
    result: RunResult;
    /** From before this run, until the new one has come. */
    sprint: SprintView;
    onnext: () => Promise<void>;
    onleave: () => void;
  }
  let { runId, result, sprint, onnext, onleave }: Props = $props();

  const t = $derived(words.t);
  const unranked = $derived(whyUnranked(result.reward));
  const news = $derived(
    result.reward.newBest ? t.newBestAverage : sprint.best?.runId === runId && t.newBestRun,
  );
</script>

<Dialog title={i18n.t.play.outcomes[result.outcome]} --width="25rem">
  <div class="stack centered">
    <div>
      {#if result.outcome === 'cleared'}
        <p class="time">{formatTime(result.timeMs)}</p>
      {:else}
        <p>{t.stake}</p>
      {/if}
      {#if unranked}
        <p class="muted">{i18n.t.play.unranked[unranked]}</p>
      {:else if news}
        <p class="news">{news}</p>
      {/if}
    </div>
    <Five label={t.lastFive} runs={sprint.runs} averageMs={sprint.averageMs} />
    <Button size="large" icon="play" onclick={onnext} autofocus>{t.next}</Button>
    <div class="cluster">
      <Button variant="secondary" size="small" icon="eye" href="/replay/{runId}">{t.replay}</Button>
      <Button variant="secondary" size="small" icon="check" onclick={onleave}>{t.done}</Button>
    </div>
  </div>
</Dialog>

<style>
  .time {
    color: var(--accent);
    font: 700 2.8rem/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }
  .news {
    color: var(--good);
    font-weight: 700;
    animation: pop-in 0.4s var(--spring);
  }
</style>
