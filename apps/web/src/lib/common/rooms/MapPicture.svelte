<!-- @component A map's shape in small tiles, on a square that fills the width it is given. -->
<script lang="ts">
  import { isGem, MAP_SHAPES, parseBoard, pointOf } from '@raiders/engine';
  import type { RoomSettings } from '@raiders/protocol';

  let { map }: { map: RoomSettings['map'] } = $props();

  const SIDE = 10;
  const SHAPES = {
    ...MAP_SHAPES,
    rectangle: '1 1 1 1 1 1 1 1\n'.repeat(6),
    random: `
      . 1 1 1 1 .
      1 1 . . 1 1
      . . . . 1 1
      . . . 1 1 .
      . . 1 1 . .
      . . 1 1 . .
      . . . . . .
      . . 1 1 . .`,
  };

  const path = $derived.by(() => {
    const board = parseBoard(SHAPES[map]);
    const [left, top] = [(SIDE - board.cols) / 2, (SIDE - board.rows) / 2];
    const tiles = board.cells.map((tile, cell) => {
      const { row, col } = pointOf(board, cell);
      return isGem(tile) ? `M${left + col} ${top + row}m.15.15h.7v.7h-.7z` : '';
    });
    return tiles.join('');
  });
</script>

<svg viewBox="-.9 -.9 {SIDE + 1.8} {SIDE + 1.8}" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--size, 100%);
    border-radius: 14%;
    background: radial-gradient(circle at 50% 35%, #4a3ba0, var(--night));
    forced-color-adjust: none;
  }
  path {
    fill: #f7d479;
    stroke: #f7d479;
    stroke-width: 0.2;
    stroke-linejoin: round;
  }
</style>
