<script lang="ts">
  import type { Profile } from '@raiders/protocol';
  import TierCard from '$lib/common/ratings/TierCard.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import './chart.css';

  let { rating }: { rating: NonNullable<Profile['rating']> } = $props();

  const PLOT = { left: 36, right: 312, top: 10, bottom: 100 };

  const values = $derived(rating.history.map(({ value }) => value));
  const [low, high] = $derived([Math.min(...values), Math.max(...values)]);
  const [first, last] = $derived([rating.history[0], rating.history.at(-1)]);

  // Races are spaced evenly, since by date an evening's play would be one upright stroke.
  const x = (race: number) => PLOT.left + ((PLOT.right - PLOT.left) * race) / (values.length - 1);
  const y = (value: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low || 1);
  const line = $derived(values.map((value, race) => `${x(race)},${y(value)}`).join(' '));
</script>

<TierCard rating={rating.value} note={rating.provisional ? t.profile.provisional : undefined} />
{#if first && last && values.length > 1}
  <svg
    class="chart"
    style:margin-top="0.6rem"
    viewBox="0 0 320 128"
    role="img"
    aria-label={t.profile.graph(first.value, last.value)}
  >
    {#each [high, low] as value, index (index)}
      <path d="M{PLOT.left} {y(value)}H{PLOT.right}" />
      <text y={y(value) + 3}>{value}</text>
    {/each}
    <polygon points="{PLOT.left},{PLOT.bottom + 10} {line} {PLOT.right},{PLOT.bottom + 10}" />
    <polyline points={line} />
    <circle cx={PLOT.right} cy={y(last.value)} r="4" />
    <text x={PLOT.left} y="125">{formatDate(first.at)}</text>
    <text x={PLOT.right} y="125" text-anchor="end">{formatDate(last.at)}</text>
  </svg>
{/if}
