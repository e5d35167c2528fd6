<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  /** On a canvas, which dark modes and high-contrast themes leave alone: it must be dark on light. */
  function draw(canvas: HTMLCanvasElement) {
    const { size, data } = encode(text, { ecc: 'M', border: 3 });
    canvas.width = canvas.height = size;
    const context = canvas.getContext('2d');
    if (!context) return;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#1b1440';
    data.forEach((row, y) => row.forEach((dark, x) => dark && context.fillRect(x, y, 1, 1)));
  }
</script>

<div role="img" aria-label={label}><canvas {@attach draw}></canvas></div>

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
    image-rendering: pixelated;
  }
</style>
