// A grid's cells are created and updated directly in the DOM. With a template, a deal or a shuffle
// would run 140 effects and restyle 140 elements in one frame, which stalls a slow phone.
import { EMPTY, type Tile } from '@raiders/engine';
import { untrack } from 'svelte';
import { afterPaint, counting } from '$lib/kit/timing.svelte.ts';
import { cellAt, type Display } from './display.ts';
import { ensurePictures } from './faces.ts';

/** This is more tiles than one link can slide, so a link always shows at once. */
const TILES_A_FRAME = 28;

function add(parent: Element, role: string): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.setAttribute('role', role);
  return element;
}

/** Fills a grid with rows of cells. Create it while a component starts. */
export class Cells {
  #elements = $state.raw<HTMLElement[]>([]);
  /**
   * How many steps have started. Creating the cells is one step, and each attribute is another.
   * While `hasTime` holds, they start one frame apart.
   */
  readonly #started: { readonly value: number };
  #steps = 1;

  constructor(
    readGrid: () => HTMLElement | undefined,
    readDisplay: () => Display,
    hasTime: () => boolean,
  ) {
    this.#started = counting(() => this.#steps, hasTime);
    const isDue = $derived(this.#started.value > 0);
    $effect(() => {
      const [grid, display] = [readGrid(), readDisplay()];
      if (!grid || !isDue) return;
      const elements: HTMLElement[] = [];
      for (let row = 0; row < display.rows; row++) {
        const line = add(grid, 'row');
        for (let col = 0; col < display.cols; col++) {
          const cell = cellAt(display, row, col);
          elements[cell] = add(line, 'gridcell');
          elements[cell].dataset.cell = String(cell);
        }
      }
      this.#elements = elements;
      return () => grid.replaceChildren();
    });
  }

  /** Keeps an attribute of every cell up to date with `read`. A value of undefined removes it. */
  keep<Source>(
    name: string,
    read: () => Source,
    valueOf: (source: Source, cell: number) => string | number | boolean | undefined,
  ): void {
    const values = $derived(this.#elements.map((): unknown => undefined));
    const step = ++this.#steps;
    const isDue = $derived(this.#started.value >= step);
    $effect(() => {
      if (!isDue) return;
      const [source, written] = [read(), values];
      this.#elements.forEach((element, cell) => {
        const value = valueOf(source, cell);
        if (value === written[cell]) return;
        written[cell] = value;
        if (value === undefined) element.removeAttribute(name);
        else element.setAttribute(name, String(value));
      });
    });
  }
}

/**
 * The tiles as they are drawn. A link shows at once, and a whole new board fills in from the top over
 * a few frames, while its rows arrive. Create it while a component starts.
 */
export function drawGradually(read: () => readonly Tile[], readDisplay: () => Display) {
  let drawn = $state.raw<readonly Tile[]>([]);
  $effect.pre(() => {
    const [tiles, display] = [read(), readDisplay()];
    let cancel: (() => void) | undefined;
    function step() {
      ensurePictures(tiles);
      const next = [...tiles];
      let left = TILES_A_FRAME;
      for (let index = 0; index < tiles.length; index++) {
        const cell = cellAt(display, Math.floor(index / display.cols), index % display.cols);
        const was = drawn[cell] ?? EMPTY;
        if (tiles[cell] !== was && tiles[cell] !== EMPTY && left-- <= 0) next[cell] = was;
      }
      drawn = next;
      if (left < 0) cancel = afterPaint(step);
    }
    // A new board fades in, so its tiles can wait a frame while the rest of the page is drawn.
    if (untrack(() => drawn.length) === 0) cancel = afterPaint(step);
    else untrack(step);
    return () => cancel?.();
  });
  return {
    get value() {
      return drawn;
    },
  };
}
