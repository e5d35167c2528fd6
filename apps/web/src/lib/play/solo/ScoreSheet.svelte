<!-- @component A run's score, summed line by line, and why it is unranked if it is. -->
<script lang="ts">
  import { formatDuration, type RunResult } from '@raiders/protocol';
  import { Tween } from 'svelte/motion';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';

  let { result }: { result: RunResult } = $props();

  const LINES = ['links', 'combo', 'time', 'goal', 'flawless'] as const;
  const LINE_MS = 225;

  /** How many lines have been counted up, the current one in part. */
  const counted = new Tween(0);
  $effect(() => {
    const duration = calm.on ? 0 : LINES.length * LINE_MS;
    counted.set(LINES.length, { duration });
  });

  const lines = $derived(
    LINES.flatMap((line, index) => {
      const points = result.score[line];
      const share = Math.max(0, Math.min(1, counted.current - index));
      return points === undefined ? [] : { line, points: Math.round(points * share) };
    }),
  );

  const notes: Partial<Record<(typeof LINES)[number], string>> = $derived({
    links: `× ${result.links}`,
    time:
      result.outcome === 'cleared' ? t.play.clearedIn(formatDuration(result.timeMs)) : undefined,
  });
</script>

<div class="sheet">
  <dl class="well">
    {#each lines as { line, points } (line)}
      <div class={{ muted: result.score[line] === 0 }}>
        <dt>{t.play.sheet[line]} <small class="muted">{notes[line]}</small></dt>
        <dd>{formatNumber(points)}</dd>
      </div>
    {/each}
    <div class="total">
      <dt>{t.play.sheet.total}</dt>
      <dd>{formatNumber(lines.reduce((sum, { points }) => sum + points, 0))}</dd>
    </div>
  </dl>
  <RunNote {result} />
</div>

<style>
  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    flex-wrap: wrap;
    column-gap: 1em;
    text-align: left;
  }
  dt {
    flex: 1;
  }
  small {
    display: inline-block;
  }
  dd {
    margin-left: auto;
    font-weight: 700;
    font-variant-numeric: lining-nums tabular-nums;
  }
  .total {
    margin-top: 0.3rem;
    padding-top: 0.25rem;
    border-top: 3px double var(--line);
    color: var(--accent);
    font: 700 1.2rem var(--display);
  }
  .total dd {
    font-size: 1.7rem;
  }
</style>
