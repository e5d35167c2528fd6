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
  import { untrack } from 'svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { counting } from '$lib/kit/timing.svelte.ts';
  import { cellAt, placeOf, type Display } from './display.ts';
  import { needFaces } from './faces.ts';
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
    /** Not dealt yet: its cells are built a row at a time, and kept from screen readers. */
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

  const cells = $derived(
    Array.from({ length: display.rows }, (_, row) =>
      Array.from({ length: display.cols }, (_, col) => cellAt(display, row, col)),
    ),
  );
  /** The one cell in the tab order. */
  let cursor = $derived(cellAt(display, 0, 0));

  const built = counting(
    () => display.rows,
    () => blank,
  );

  // A signal for each cell, so that a move wakes only the cells that it changed.
  const tiles: Tile[] = $state([]);
  let drawn: readonly Tile[] = [];
  $effect.pre(() => {
    const { cells } = board;
    untrack(() => {
      needFaces(cells);
      cells.forEach((tile, cell) => tile === drawn[cell] || (tiles[cell] = tile));
    });
    drawn = cells;
  });
  const chosen = flagAt(() => selected);
  const tabbable = flagAt(() => cursor);
  const playable = $derived(onpick !== undefined);

  function flagAt(read: () => number | null): Record<number, boolean> {
    const flags: Record<number, boolean> = $state({});
    $effect.pre(() => {
      const cell = read();
      if (cell === null) return;
      flags[cell] = true;
      return () => (flags[cell] = false);
    });
    return flags;
  }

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
    const seen = cellOf(target);
    if (seen !== null) return onpick(seen);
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
    const spare = () =>
      document.documentElement.scrollHeight <= innerHeight && !target.closest('dialog, input');
    if (arrow && (inside || spare())) {
      const { row, col } = placeOf(display, cursor);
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
  class={['grid', { playable, last }]}
  style:width="{display.cols}em"
  style:height="{display.rows * (display.stretch ?? 1)}em"
  {onpointerdown}
  {onclick}
  onfocusin={({ target }) => (cursor = cellOf(target) ?? cursor)}
  oncontextmenu={(event) => onpick && event.preventDefault()}
>
  {#each cells.slice(0, built.value) as line, row (row)}
    <div role="row">
      {#each line as cell, col (col)}{@render gridcell(cell, tiles[cell] ?? EMPTY, row, col)}{/each}
    </div>{/each}
</div>

{#snippet gridcell(cell: number, tile: Tile, row: number, col: number)}
  {const attack = $derived(attackOf(rules, tile))}
  {const kind = $derived(kindOf(tile))}
  <div
    role="gridcell"
    class={['cell', { gem: isGem(tile), hinted: hinted.includes(cell) }]}
    data-cell={cell}
    data-gem={kind === 'veil' ? VEIL : gemOf(tile)}
    data-kind={kind}
    data-fuse={fuseOf(tile) || undefined}
    style:background-image={attack && `url(/art/${attack}.svg), url(/art/attack-tile.svg)`}
    aria-label={t.board.cell(tileName(tile, rules), row + 1, col + 1, notes?.[cell])}
    aria-selected={playable ? chosen[cell] === true : undefined}
    tabindex={playable ? (tabbable[cell] ? 0 : -1) : undefined}
  ></div>{/snippet}

<style>
  .grid {
    position: relative;
    isolation: isolate;
  }
  [role='row'] {
    display: flex;
  }
  .cell {
    flex: none;
    width: var(--tile);
    height: var(--tall);
    /* No shorthand, which would undo the picture that `faces.ts` gives. */
    background-position:
      50% calc(50% - 0.035em),
      center;
    background-repeat: no-repeat;
    background-size:
      93% auto,
      97% calc(100% - 0.03em);
    outline: none;
  }
  [data-kind='veil'] {
    background-image: none, url('/art/tiles/veil.svg');
  }
  [data-kind='lock'] {
    background-image: url('/art/tiles/lock.svg'), url('/art/tiles/plate.svg');
  }
  [data-kind='key'] {
    background-image: url('/art/tiles/key.svg'), var(--face);
  }
  [data-kind='soldier'] {
    background-image: url('/art/tiles/soldier.svg');
  }
  [data-kind='ice'] {
    --cover: url('/art/tiles/ice.svg');
  }
  [data-kind='lantern'] {
    --cover: url('/art/tiles/lantern.svg');
  }
  [data-kind='flash'] {
    --cover: url('/art/tiles/flash.svg');
  }
  [data-kind] {
    position: relative;
  }
  [data-kind]::before {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--cover, none) 0 0 / 100% 100%;
    forced-color-adjust: none;
  }
  .cell[data-fuse]::before {
    --disc: #24122b;
    content: attr(data-fuse);
    padding-left: calc(var(--tile) * 0.54);
    background:
      radial-gradient(closest-side, var(--disc) 82%, #ffe9a6 86% 96%, transparent) 100% 0 / 1.53em
        1.53em no-repeat,
      url('/art/tiles/fuse.svg') 0 0 / 100% 100%;
    color: #fff;
    font: 800 calc(var(--tile) * 0.3) / 1.53 var(--body);
    text-align: center;
  }
  .cell:is([data-fuse='1'], [data-fuse='2'])::before {
    --disc: #d3202f;
    filter: drop-shadow(0 0 0.25em #ff3b2f);
  }
  .playable .gem {
    cursor: pointer;
  }
  .hinted::after,
  .last .gem::after,
  .cell[aria-selected='true']::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 16%;
    pointer-events: none;
  }
  .hinted,
  .last .gem {
    position: relative;
    z-index: 1;
  }
  .hinted::after {
    box-shadow:
      inset 0 0 0 calc(var(--tile) * 0.07) #19d3ff,
      0 0 calc(var(--tile) * 0.3) calc(var(--tile) * 0.08) #6ee7ff;
    animation: beckon 0.6s ease-in-out infinite alternate;
  }
  .last .gem:not([aria-selected='true'])::after {
    box-shadow:
      0 0 0 0.06em #fff3c4,
      0 0 0.6em 0.25em #ffc400;
    animation: beckon 0.4s ease-in-out infinite alternate;
  }
  .cell[aria-selected='true'] {
    z-index: 2;
    transform: scale(1.12);
  }
  .cell[aria-selected='true']::after {
    background: #ffc4002b;
    box-shadow:
      inset 0 0 0 calc(var(--tile) * 0.075) var(--pick),
      0 0 0 2px #fff,
      0 0 calc(var(--tile) * 0.35) calc(var(--tile) * 0.1) var(--pick);
    animation: none;
  }
  .cell:focus-visible {
    position: relative;
    z-index: 3;
    border-radius: 16%;
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 6px #1b1440;
  }
  @keyframes beckon {
    from {
      opacity: 0.45;
    }
  }
  @media (forced-colors: active) {
    .cell[aria-selected='true']::after {
      outline: 4px solid Highlight;
    }
  }
</style>
