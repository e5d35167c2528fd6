import { calm } from '$lib/kit/settings.svelte.ts';
import { displayedPointOf, type Display } from './display.ts';

const SLIDE: KeyframeAnimationOptions = { duration: 150, easing: 'cubic-bezier(.3, .3, .4, 1)' };
const ROW_STAGGER_MS = 16;

/**
 * Animates the grid's cells. A cell gets its new tile at once and slides in from the tile's old
 * position, so a tap always hits the tile that is seen.
 */
export class Motion {
  /** The slide into each cell, and how far away it began, in tiles. */
  #slides = new Map<number, { animation: Animation; x: number; y: number }>();

  constructor(private readonly grid: HTMLElement) {}

  slide(display: Display, slides: ReadonlyMap<number, number>, taken: readonly number[]): void {
    if (calm.on) return;
    const starts = [...slides].map(([from, to]) => {
      const [was, now] = [displayedPointOf(display, from), displayedPointOf(display, to)];
      const offset = this.#offsetOf(from);
      return { to, now, x: was.col - now.col + offset.x, y: was.row - now.row + offset.y };
    });
    for (const cell of [...taken, ...slides.keys()]) this.#slides.get(cell)?.animation.cancel();
    for (const { to, now, x, y } of starts) {
      const transform = [`translate(${x * 100}%, ${y * 100}%)`, 'none'];
      const animation = this.grid.children[now.row]?.children[now.col]?.animate(
        { transform },
        SLIDE,
      );
      if (animation) this.#slides.set(to, { animation, x, y });
    }
  }

  dealIn(): void {
    this.#animateRows(() => ({
      transform: ['translateY(-45%) scale(1.06)', 'none'],
      opacity: [0, 1],
    }));
  }

  shuffle(): void {
    this.#animateRows((row) => ({
      transform: [`translateX(${row % 2 ? 7 : -7}%) scaleY(.1)`, 'none'],
      opacity: [0.2, 1],
    }));
  }

  stop(): void {
    for (const { animation } of this.#slides.values()) animation.cancel();
    this.#slides.clear();
  }

  /** How far a tile still is from its cell, so that a second slide starts where it is seen. */
  #offsetOf(cell: number) {
    const { animation, x = 0, y = 0 } = this.#slides.get(cell) ?? {};
    const left = 1 - (animation?.effect?.getComputedTiming().progress ?? 1);
    return { x: x * left, y: y * left };
  }

  /** Whole rows move, since a layer for each of 140 tiles would stall a phone. */
  #animateRows(keyframes: (row: number) => PropertyIndexedKeyframes): void {
    this.stop();
    if (calm.on) return;
    [...this.grid.children].forEach((element, row) =>
      element.animate(keyframes(row), {
        duration: 260,
        delay: row * ROW_STAGGER_MS,
        easing: 'cubic-bezier(.2, .9, .3, 1.15)',
        fill: 'backwards',
      }),
    );
  }
}
