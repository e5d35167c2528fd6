<!-- @component A gemless board, from `Progress.shape`, that fills the width it is given. -->
<script lang="ts">
  import { cellAt, displayOf } from './display.ts';

  interface Props {
    /** A character per cell: "o" any gem, "#" rock, "." empty. */
    shape: string;
    rows: number;
    cols: number;
    turned?: boolean;
  }
  let { shape, rows, cols, turned = false }: Props = $props();

  const display = $derived(displayOf({ rows, cols }, turned));

  /** One path for all cells of a kind, so that a rival's link changes a single attribute. */
  function squares(kind: string): string {
    let path = '';
    for (let row = 0; row < display.rows; row++) {
      for (let col = 0; col < display.cols; col++) {
        if (shape[cellAt(display, row, col)] === kind) path += `M${col}.2 ${row}.2h.6v.6h-.6z`;
      }
    }
    return path;
  }
</script>

<svg viewBox="-.3 -.3 {display.cols + 0.6} {display.rows + 0.6}" aria-hidden="true" data-miniature>
  <path d={squares('o')} style:color="var(--face-tint, #f3dca6)" />
  <path d={squares('#')} color="#7a7078" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
    border-radius: 6px;
    background: #0006;
  }
  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.24;
    stroke-linejoin: round;
  }
</style>
