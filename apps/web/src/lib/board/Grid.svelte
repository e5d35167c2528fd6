<!-- @component The cells as displayed, and the pointer and keys that pick one. -->
<script lang="ts">
  import {
    attackOf,
    EMPTY,
    fuseOf,
    gemOf,
    isGem,
    VEIL,
    type Board,
    type Rules,
    type Tile,
  } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { trailing } from '$lib/kit/timing.svelte.ts';
  import { Cells, drawGradually } from './cells.svelte.ts';
  import { cellAt, displayedPointOf, type Display } from './display.ts';
  import './cells.css';
  import { kindOf, tileName } from './tiles.ts';

  interface Props {
    board: Board;
    rules?: Rules;
    /** One pair is left. */
    last?: boolean;
    display: Display;
    label: string;
    selected: number | null;
    hinted: readonly number[];
    /** More for a screen reader to say of some cells. */
    notes?: Readonly<Record<number, string>>;
    /** Not dealt yet, and so kept from screen readers. */
    blank?: boolean;
    /** Without it the grid is read-only. */
    onpick?: (cell: number) => void;
    element?: HTMLElement;
  }
  let {
    board,
    rules,
    last,
    display,
    label,
    selected,
    hinted,
    notes,
    blank = false,
    onpick,
    element = $bindable(),
  }: Props = $props();

  const SAME_PRESS_MS = 1000;
  const ARROWS: Record<string, [rows: number, cols: number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  /** The one cell in the tab order. */
  let cursor = $derived(cellAt(display, 0, 0));
  const playable = $derived(onpick !== undefined);

  // What changes for every cell at once follows a frame later, to keep the frame of a deal short.
  const spoken = trailing(() => (blank ? undefined : { board, rules, notes }));
  const mayPlay = $derived(playable || blank);
  const takesInput = trailing(() => mayPlay);

  const cells = new Cells(
    () => element,
    () => display,
    () => blank,
  );
  const drawn = drawGradually(
    () => board.cells,
    () => display,
  );

  cells.keep(
    'data-gem',
    () => board.cells,
    (tiles, cell) => visibleGem(tiles[cell] ?? EMPTY),
  );
  cells.keep(
    'data-kind',
    () => board.cells,
    (tiles, cell) => kindOf(tiles[cell] ?? EMPTY),
  );
  cells.keep(
    'data-fuse',
    () => board.cells,
    (tiles, cell) => fuseOf(tiles[cell] ?? EMPTY) || undefined,
  );
  cells.keep(
    'class',
    () => ({ tiles: drawn.value, rules, selected, hinted, last }),
    (state, cell) => {
      const tile = state.tiles[cell] ?? EMPTY;
      const isLit = state.last ? isGem(tile) : state.hinted.includes(cell);
      const ring =
        cell === state.selected ? 'selected' : isLit ? (state.last ? 'last' : 'hinted') : '';
      return `cell ${attackOf(state.rules, tile) ?? `gem-${visibleGem(tile)}`} ${kindOf(tile) ?? ''} ${ring}`;
    },
  );
  cells.keep(
    'aria-selected',
    () => takesInput.value && { selected },
    (state, cell) => (state ? cell === state.selected : undefined),
  );
  cells.keep(
    'tabindex',
    () => takesInput.value && { stop: blank ? null : cursor },
    (state, cell) => (state ? (cell === state.stop ? 0 : -1) : undefined),
  );
  cells.keep(
    'aria-label',
    () => spoken.value,
    (state, cell) => {
      if (!state) return undefined;
      const { row, col } = displayedPointOf(display, cell);
      const name = tileName(state.board.cells[cell] ?? EMPTY, state.rules);
      return t.board.cell(name, row + 1, col + 1, state.notes?.[cell]);
    },
  );

  const visibleGem = (tile: Tile) => (kindOf(tile) === 'veil' ? VEIL : gemOf(tile));

  function cellOf(target: EventTarget | null): number | null {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? null : Number(cell);
  }

  let pressedAt = -Infinity;

  /** Some screen readers click with no pointer going down first. */
  function onclick({ target, detail, timeStamp }: MouseEvent) {
    const cell = cellOf(target);
    if (cell !== null && detail === 0 && timeStamp - pressedAt > SAME_PRESS_MS) onpick?.(cell);
  }

  function onpointerdown(event: PointerEvent) {
    const { target, button, clientX, clientY, timeStamp } = event;
    pressedAt = timeStamp;
    if (!onpick || !element || button !== 0) return;
    // Suppresses the focus and the emulated mouse events that follow a touch.
    if (event.pointerType === 'touch') event.preventDefault();
    const cell = cellOf(target);
    if (cell !== null) return onpick(cell);
    // The tap hit no cell because a tile is still sliding there, so work out the cell from the
    // position.
    const { left, top, width, height } = element.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * display.rows);
    const col = Math.floor(((clientX - left) / width) * display.cols);
    if (element.children[row]?.children[col]) onpick(cellAt(display, row, col));
  }

  /** If the page does not scroll, arrow keys move the focus to the board from anywhere. */
  function onkeydown(event: KeyboardEvent) {
    if (!onpick || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = event.target as Element;
    const inside = element?.contains(target);
    const arrow = ARROWS[event.key];
    const mayTakeArrows = () =>
      document.documentElement.scrollHeight <= innerHeight && !target.closest('dialog, input');
    if (arrow && (inside || mayTakeArrows())) {
      const { row, col } = displayedPointOf(display, cursor);
      const [down, right] = inside ? arrow : [0, 0];
      const next = element?.children[row + down]?.children[col + right];
      if (next instanceof HTMLElement) next.focus();
    } else if (inside && (event.key === 'Enter' || event.key === ' ')) {
      if (!event.repeat) onpick(cursor);
    } else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={element}
  role={blank ? undefined : 'grid'}
  aria-hidden={blank || undefined}
  aria-label={blank ? undefined : label}
  aria-readonly={blank ? undefined : !playable}
  class={['tiles', { playable: takesInput.value }]}
  style:width="{display.cols}em"
  style:height="{display.rows * (display.stretch ?? 1)}em"
  {onpointerdown}
  {onclick}
  onfocusin={({ target }) => (cursor = cellOf(target) ?? cursor)}
  oncontextmenu={(event) => onpick && event.preventDefault()}
></div>
