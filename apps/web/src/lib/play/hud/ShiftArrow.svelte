<!-- @component Which way tiles move. Give it the rule as displayed. -->
<script lang="ts">
  import { FLOWS, type ShiftRule } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { rule }: { rule: ShiftRule } = $props();

  const flow = $derived(FLOWS[rule]);
  const [first, second] = $derived(flow?.halves ?? []);
  const label = $derived(t.play.shifts[rule]);
</script>

{#key rule}
  <svg viewBox="-12 -12 24 24" role="img" aria-label={label}>
    <title>{label}</title>
    <circle r="11.5" />
    {#if flow}
      <g transform="rotate({flow.vertical ? 90 : 0})">
        {#if first === second}
          <path d="M-6 0H6M1-5l5 5-5 5" transform="scale({first} 1)" />
        {:else}
          <path d="M-2-4l4 4-4 4" transform="translate(-4.5) scale({first} 1)" />
          <path d="M-2-4l4 4-4 4" transform="translate(4.5) scale({second} 1)" />
        {/if}
      </g>
    {:else}
      <path d="M-3-3h6v6h-6z" />
    {/if}
  </svg>
{/key}

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
    animation: announce 0.7s var(--spring);
  }
  circle {
    fill: var(--gold);
    stroke: var(--gold-deep);
  }
  path {
    fill: none;
    stroke: #47230a;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @keyframes announce {
    from {
      scale: 2.2;
    }
  }
</style>
