<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: clamp(7.2rem, 12vw, 9.5rem);
    border: 2px solid var(--gold-deep);
    border-radius: 10px;
    background: #fff;
    fill: var(--night);
    shape-rendering: crispEdges;
  }
</style>
