<!-- @component How long each kind of link takes the player to find, with a sketch of the kind. -->
<script lang="ts">
  import type { LinkKind } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    /** With `beforeMs`, a row says whether that kind has got faster. */
    kinds: readonly { kind: LinkKind; medianMs: number; beforeMs?: number }[];
    note: string;
  }
  let { kinds, note }: Props = $props();

  /** A smaller difference is within chance, and would round to nothing. */
  const SAME_MS = 100;

  /** Start, corners and end, as x and y in turn. */
  const SKETCHES: Record<LinkKind, number[]> = {
    neighbours: [14, 20, 26, 20],
    straight: [9, 20, 31, 20],
    'one-turn': [10, 30, 10, 10, 30, 10],
    'two-turns': [9, 30, 20, 30, 20, 10, 31, 10],
    outside: [9, 26, 9, 8, 31, 8, 31, 26],
  };

  const slowest = $derived(Math.max(1, ...kinds.map(({ medianMs }) => medianMs)));
</script>

<ul class="stack" style:--gap="0.5rem">
  {#each kinds as { kind, medianMs, beforeMs } (kind)}
    {const sketch = $derived(SKETCHES[kind])}
    {const worst = $derived(medianMs === slowest && kinds.length > 1)}
    <li class={{ worst }}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        {#if kind === 'outside'}<rect x="15" y="15" width="10" height="20" rx="2" />{/if}
        <polyline points={sketch.join()} />
        <circle cx={sketch[0]} cy={sketch[1]} r="4.5" />
        <circle cx={sketch.at(-2)} cy={sketch.at(-1)} r="4.5" />
      </svg>
      <span>
        {t.links.kinds[kind]}
        {#if beforeMs !== undefined}
          {const gain = $derived(beforeMs - medianMs)}
          {const trend = $derived(
            Math.abs(gain) < SAME_MS ? 'same' : gain > 0 ? 'faster' : 'slower',
          )}
          <small class={trend}>
            {trend === 'same' ? t.links.same : t.links[trend](t.links.seconds(Math.abs(gain)))}
          </small>
        {:else if worst}· {t.links.slowest}{/if}
      </span>
      <b>{t.links.seconds(medianMs)}</b>
      <i style:width="{(100 * medianMs) / slowest}%"></i>
    </li>
  {/each}
</ul>
<p class="muted centered">{note}</p>

<style>
  li {
    display: grid;
    grid-template-columns: 44px 1fr auto;
    align-items: center;
    column-gap: 0.6rem;
    font-size: 0.9375rem;
  }

  svg {
    grid-row: span 2;
    border-radius: 10px;
    background: var(--night-light);
    forced-color-adjust: none;
  }

  polyline {
    fill: none;
    stroke: var(--gold-light);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  circle {
    fill: #ff5a4d;
    stroke: #fff;
  }

  rect {
    fill: #8d82c9;
  }

  i {
    grid-column: 2 / -1;
    height: 12px;
    border-radius: 6px;
    background: linear-gradient(#e8b653, #c98f3a);
    forced-color-adjust: none;
  }

  .worst {
    color: var(--accent);
    font-weight: 700;
  }

  .worst i {
    background: linear-gradient(#e0483f, #a31f24);
  }

  small {
    color: var(--muted);
    font-weight: 700;
    white-space: nowrap;
  }

  .faster {
    color: var(--good);
  }

  p {
    margin-top: 0.7rem;
    font-size: 0.875rem;
  }
</style>
