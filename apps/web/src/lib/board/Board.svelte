<!--
@component
A game's board, as large as fits its container, which must have a size of its own. The state
changes at once and the picture catches up: when `game` moves on by one entry, its `change` is
animated; anything else is a jump.
-->
<script lang="ts">
  import {
    explainMiss,
    findLink,
    isGem,
    judgePair,
    LOCK,
    SOLDIER,
    type Change,
    type Game,
    type Looks,
    type Miss,
    type Pair,
    type Place,
    type Tile,
  } from '@raiders/engine';
  import type { Snippet } from 'svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { afterPaint, counting, temporary, watch } from '$lib/kit/timing.svelte.ts';
  import Burst from './Burst.svelte';
  import {
    displayOf,
    fitsBetterTurned,
    fitsUpright,
    routeOf,
    spotOf,
    stretchFor,
    tileSize,
    type Display,
  } from './display.ts';
  import { loadLook } from './faces.ts';
  import Finger from './Finger.svelte';
  import Frame from './Frame.svelte';
  import Grid from './Grid.svelte';
  import Line from './Line.svelte';
  import MissMarks from './MissMarks.svelte';
  import { Motion } from './motion.ts';
  import { kindOf } from './tiles.ts';

  interface Props {
    game: Game;
    /** What the entry that led to `game` did. */
    change?: Change;
    place: Place;
    /** The tile face and trail that the board's player wears. */
    looks?: Looks;
    label?: string;
    /** Pairs to light up with their routes. The default is the compass's. */
    hints?: readonly Pair[];
    /** More for a screen reader to say of some cells. */
    notes?: Readonly<Record<number, string>>;
    /** A hand points at the first hint's next tile. */
    pointing?: boolean;
    /** Any two equal gems make a pair, path or not. */
    bombing?: boolean;
    /** The board has not been dealt yet, and `game` gives only its size. */
    blank?: boolean;
    /** Tiles may be taller than wide, where that fills the container better. */
    tall?: boolean;
    /** The first tile of a pair. Bind to it. */
    selected?: number | null;
    /** Drawn over the grid, where 1em is a tile's width. */
    over?: Snippet<[display: Display, grid?: HTMLElement]>;
    /** Whether the view has turned the board. Bind to it; setting it does nothing. */
    turned?: boolean;
    /** The player chose a legal pair. Without it the board is read-only. */
    onpair?: (pair: Pair) => void;
    onselect?: (gem: Tile) => void;
    onmiss?: (miss: Miss) => void;
    /** The player tapped a tile that cannot be picked yet. */
    oncovered?: (why: 'frozen' | 'veiled' | 'locked' | 'guarded') => void;
  }
  let {
    game,
    change,
    place,
    looks,
    label = t.board.label,
    hints = game.hint ? [game.hint] : [],
    notes,
    pointing = false,
    bombing = false,
    blank = false,
    tall = false,
    selected = $bindable(null),
    over,
    turned = $bindable(false),
    onpair,
    onselect,
    onmiss,
    oncovered,
  }: Props = $props();

  const BURST_MS = 750;
  const MISS_MS = 1600;
  /** A hidden burst during the countdown loads the code, picture and font of the first link. */
  const WARM_UP = { taken: [0, 1] as const, path: [{ row: 0, col: 0 }], points: 1234567890 };
  const WARM_UP_FRAME = 12;
  const NONE: readonly number[] = [];

  let width = $state(0);
  let height = $state(0);
  let grid = $state<HTMLElement>();
  const countdownFrame = counting(
    () => WARM_UP_FRAME + 1,
    () => blank,
  );
  const miss = temporary<Miss>(MISS_MS);
  let bursts = $state.raw<readonly { change: Change; final: boolean }[]>([]);

  // These are derived one by one, so that a move does not make a new `display` object.
  const rows = $derived(game.board.rows);
  const cols = $derived(game.board.cols);
  const opening = $derived(game.opening);
  /** The tiles form a picture. The rocks and locks of an expedition's board do not make one. */
  const shaped = $derived(!game.rules.bank && !opening.cells.every(isGem));
  const shouldTurn = $derived(
    fitsBetterTurned({ rows, cols }, width, height) &&
      !(shaped && fitsUpright({ rows, cols }, width, height)),
  );
  const unstretched = $derived(displayOf({ rows, cols }, shouldTurn));
  const tile = $derived(tileSize(unstretched, width, height));
  const stretch = $derived(tall ? stretchFor(unstretched, tile, height) : 1);
  const display = $derived({ ...unstretched, stretch });
  const rules = $derived(game.rules);
  const last = $derived(game.pairsLeft === 1);
  const hinted = $derived(hints.length > 0 ? hints.flat() : NONE);
  const motion = $derived(grid && new Motion(grid));

  $effect(() => loadLook(looks?.face));
  $effect(() => void (turned = shouldTurn));
  $effect(() => void (blank || motion?.dealIn()));

  watch(
    () => game,
    (_, before) => animateFrom(before),
  );

  function animateFrom(before: Game) {
    const made = game.head === before.head + 1 ? change : undefined;
    if (String(before.board.cells) === String(game.board.cells) && !made?.shuffled) return;
    miss.value = null;
    if (!made) {
      selected = null;
      return motion?.stop();
    }
    const { taken, slides, shuffled } = made;
    if (selected !== null)
      selected =
        shuffled || !taken || taken.includes(selected) ? null : (slides.get(selected) ?? selected);
    if (shuffled) motion?.shuffle();
    else motion?.slide(display, slides, taken ?? []);
    if (document.hidden) return;
    // Deferred, to keep the frame of the tap short.
    const final = game.pairsLeft === 0;
    afterPaint(() => {
      bursts = [...bursts, { change: made, final }];
      setTimeout(() => (bursts = bursts.slice(1)), BURST_MS);
    });
  }

  function pick(cell: number) {
    const { board } = game;
    const gem = board.cells[cell];
    const first = selected;
    if (gem === LOCK) oncovered?.('locked');
    if (gem === SOLDIER) oncovered?.('guarded');
    if (!isGem(gem)) return;
    const kind = kindOf(gem);
    if (kind === 'ice' || kind === 'veil') return oncovered?.(kind === 'ice' ? 'frozen' : 'veiled');
    miss.value = null;
    selected = cell === first ? null : cell;
    const { refusal } = judgePair(board, first ?? cell, cell, bombing ? 'bomb' : 'link');
    if (first === null || refusal === 'not-a-pair') {
      if (selected !== null) onselect?.(gem);
    } else if (!refusal) {
      selected = null;
      onpair?.([first, cell]);
    } else {
      miss.value = explainMiss(board, first, cell);
      onmiss?.(miss.value);
    }
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (selected = null)} />

<div
  class="room"
  data-face={looks?.face}
  data-trail={looks?.trail}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if tile > 0}
    <Frame {place} {tile} {stretch} alarmed={bombing} ornate={game.quest !== undefined}>
      <Grid
        bind:element={grid}
        board={game.board}
        {rules}
        {last}
        {display}
        {label}
        {selected}
        {hinted}
        {notes}
        {blank}
        onpick={onpair && pick}
      />
      {#snippet marks()}
        {#each hints as pair (pair.join())}<Line
            kind="hint"
            route={routeOf(display, findLink(game.board, ...pair) ?? [])}
          />{/each}
        {#if countdownFrame.value === WARM_UP_FRAME}
          <div style:visibility="hidden"><Burst change={WARM_UP} final {display} /></div>
        {/if}
        {#each bursts as burst (burst)}<Burst {...burst} {display} />{/each}
        {@render over?.(display, grid)}
        {#if miss.value}<MissMarks miss={miss.value} {display} />{/if}
        {#if pointing && hints[0]}
          <Finger {...spotOf(display, hints[0][selected === hints[0][0] ? 1 : 0])} />
        {/if}
      {/snippet}
    </Frame>
  {/if}
</div>

<style>
  .room {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    contain: size layout;
  }
</style>
