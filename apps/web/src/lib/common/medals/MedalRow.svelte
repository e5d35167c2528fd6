<!-- @component The four medals and their times: those that are won, and the next one to win. -->
<script lang="ts">
  import { MEDALS, nextMedal, type MedalTimes } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { times, bestMs }: { times: MedalTimes; bestMs: number | null } = $props();

  const next = $derived(nextMedal(times, bestMs)?.medal);
  const won = $derived(next ? MEDALS.indexOf(next) : MEDALS.length);
</script>

<ol aria-label={t.medals.title}>
  {#each MEDALS as medal, index (medal)}
    {const time = $derived(formatDuration(1000 * (times[index] ?? 0)))}
    {const label = $derived(t.medals[index < won ? 'won' : 'toWin'](t.medals.names[medal], time))}
    <li class={{ won: index < won }} aria-current={medal === next || undefined} title={label}>
      <img src="/art/medals/{medal}.svg" alt={label} width="28" height="28" />
      <span aria-hidden="true">{time}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.2rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1rem;
    height: 2.1rem;
    border: 2px solid transparent;
    border-radius: 1.1rem;
    color: var(--muted);
    font-size: calc(0.875 * var(--snug));
    font-variant-numeric: tabular-nums;
  }
  img {
    width: min(28px, 42%);
    height: auto;
    opacity: 0.45;
  }
  .won img {
    opacity: 1;
  }
  [aria-current] {
    border: 2px dashed var(--gold-deep);
    color: inherit;
    font-weight: 800;
  }
  [aria-current] img {
    opacity: 0.75;
  }
</style>
