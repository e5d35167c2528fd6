<!-- @component What every screen that shows a run says about it: why it is unranked, and what it counts as. -->
<script lang="ts">
  import type { RunResult } from '@raiders/protocol';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { result }: { result: RunResult } = $props();

  const { counted, score, reward } = $derived(result);
  const figures = $derived(
    counted && [
      t.standing.points(formatNumber(counted.score.total)),
      counted.outcome === 'cleared' ? formatTime(counted.timeMs) : t.play.links(counted.links),
    ],
  );
</script>

{#if reward.unranked}
  <p class="muted centered">{t.standing.unranked[reward.unranked]}</p>
{:else if figures}
  <p class="muted centered">{t.standing.counted(figures.join(' · '))}</p>
{/if}
{#if reward.bonus}
  <p class="muted centered">
    {t.standing.bonus(formatNumber(reward.bonus), formatNumber(score.total + reward.bonus))}
  </p>
{/if}

<style>
  p {
    margin-top: 0.4rem;
    font-size: 0.875rem;
  }
</style>
