<!-- @component A figure over the weeks. Better is always up. -->
<script lang="ts">
  import type { MyProgress } from '@raiders/protocol';
  import { formatDay } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import './chart.css';

  interface Props {
    name: string;
    weeks: MyProgress['pace'];
    format: (value: number) => string;
    lowerIsBetter?: boolean;
  }
  let { name, weeks, format, lowerIsBetter = false }: Props = $props();

  const PLOT = { left: 10, right: 310, top: 24, bottom: 62, floor: 74 };

  const [first, last] = $derived([weeks[0], weeks.at(-1)]);
  const points = $derived.by(() => {
    /** Where each value lies between the least and the most, from 0 to 1. */
    function shares(values: number[]) {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return values.map((value) => (high > low ? (value - low) / (high - low) : 0.5));
    }
    const up = shares(weeks.map(({ value }) => (lowerIsBetter ? -value : value)));
    return shares(weeks.map(({ week }) => Date.parse(week))).map((along, index) => ({
      x: PLOT.left + (PLOT.right - PLOT.left) * along,
      y: PLOT.bottom - (PLOT.bottom - PLOT.top) * (up[index] ?? 0),
    }));
  });
  const line = $derived(points.map(({ x, y }) => `${x},${y}`).join(' '));
</script>

{#if first && last}
  <div class="well">
    <p>{name} <b>{format(last.value)}</b></p>
    {#if weeks.length > 1}
      <svg
        class="chart"
        viewBox="0 0 320 90"
        role="img"
        aria-label={t.profile.trend(name, format(first.value), format(last.value))}
      >
        <path d="M{PLOT.left} {PLOT.floor}H{PLOT.right}" />
        <polygon points="{PLOT.left},{PLOT.floor} {line} {PLOT.right},{PLOT.floor}" />
        <polyline points={line} />
        <text x={PLOT.left} y={(points[0]?.y ?? 0) - 13}>{format(first.value)}</text>
        <text x={PLOT.left} y="88">{formatDay(first.week)}</text>
        <text x={PLOT.right} y="88" text-anchor="end">{formatDay(last.week)}</text>
        {#each points as { x, y } (x)}<circle cx={x} cy={y} r="4" />{/each}
      </svg>
    {/if}
  </div>
{/if}

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-weight: 700;
  }

  b {
    color: var(--gold-light);
    font-size: 1.45rem;
  }
</style>
