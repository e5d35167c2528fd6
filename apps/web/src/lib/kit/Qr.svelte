<script lang="ts">
  import { afterPaint } from './timing.svelte.ts';

  let { text, label }: { text: string; label: string } = $props();

  let canvas: HTMLCanvasElement;
  let drawn = $state<string>();

  /** On a canvas, which dark modes and high-contrast themes leave alone: it must be dark on light. */
  async function draw(link: string) {
    const { size, data } = (await import('uqr')).encode(link, { ecc: 'M', border: 3 });
    canvas.width = canvas.height = size;
    const context = canvas.getContext('2d');
    if (!context) return;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#1b1440';
    data.forEach((row, y) => row.forEach((dark, x) => dark && context.fillRect(x, y, 1, 1)));
    drawn = link;
  }

  // It is slow to work out, so the page comes first. If it fails, the link beside it remains.
  $effect(() => {
    const link = text;
    return afterPaint(() => void draw(link).catch(() => {}));
  });
</script>

<div role="img" aria-label={label} aria-hidden={drawn !== text}>
  <canvas width="1" height="1" bind:this={canvas}></canvas>
</div>

<style>
  div {
    flex: none;
    width: var(--qr-width, clamp(7.2 * var(--snug), 12vw, 9.5rem));
  }

  canvas {
    display: block;
    width: 100%;
    border: 2px solid var(--gold-deep);
    border-radius: 10px;
    background: #fff;
    image-rendering: pixelated;
  }
</style>
