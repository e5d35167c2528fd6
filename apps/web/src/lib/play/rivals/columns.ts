import { displayOf, tileSize } from '$lib/board/display.ts';

const CAPTION_PX = 40;

/** The number of columns in which `count` boards of this size get the largest tiles. */
export function bestColumns(
  count: number,
  size: { rows: number; cols: number },
  width: number,
  height: number,
): number {
  const tiles = Array.from({ length: count }, (_, index) => {
    const box = [
      width / (index + 1),
      height / Math.ceil(count / (index + 1)) - CAPTION_PX,
    ] as const;
    return Math.max(tileSize(size, ...box), tileSize(displayOf(size, true), ...box));
  });
  return 1 + tiles.indexOf(Math.max(...tiles));
}
