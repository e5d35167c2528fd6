<!-- @component A kind of tile, taught by a small real board before and after one link. -->
<script lang="ts">
  import {
    findLink,
    FUSE_COST_MS,
    parseBoard,
    takeMarked,
    type Board,
    type Hazard,
    type Pair,
  } from '@raiders/engine';
  import { MediaQuery } from 'svelte/reactivity';
  import { displayOf, routeOf } from '$lib/board/display.ts';
  import Frame from '$lib/board/Frame.svelte';
  import Grid from '$lib/board/Grid.svelte';
  import Line from '$lib/board/Line.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { formatGain } from './texts.ts';

  let {
    hazard,
    relaxed = false,
    isNew = false,
  }: { hazard: Hazard; relaxed?: boolean; isNew?: boolean } = $props();

  const BOARDS: Record<Hazard, string> = {
    ice: '1 . 1\n2i 3i 4',
    veil: '1 1 2\n3 4v 5\n2 5 3',
    lock: 'K . K\nL 2 L',
    fuse: '1f1 . 1\n2 3f4 4',
  };

  const narrow = new MediaQuery('max-width: 359px');
  const [name, rule] = $derived(t.expedition.hazards[hazard]);
  const before = $derived(parseBoard(BOARDS[hazard]));
  const pair: Pair = $derived([0, hazard === 'veil' ? 1 : 2]);
  const display = $derived(displayOf(before, false));
</script>

{#snippet picture(board: Board)}
  {const path = $derived(findLink(board, ...pair))}
  <Frame place="xian" tile={narrow.current ? 26 : 32}>
    <Grid {board} {display} label={name} selected={null} hinted={[]} />
    {#snippet marks()}{#if path}<Line kind="link" route={routeOf(display, path)} />{/if}{/snippet}
  </Frame>
{/snippet}

<figure>
  <div aria-hidden="true" inert>
    {@render picture(before)}
    <Icon name="forward" />
    {@render picture(takeMarked(before, pair, 'still'))}
  </div>
  <figcaption class="prose">
    <b>{isNew ? t.expedition.newTile(name) : name}</b>
    {rule}
    {#if hazard === 'fuse'}<br />{t.expedition.fuseCost(formatGain(FUSE_COST_MS, relaxed))}{/if}
  </figcaption>
</figure>

<style>
  figure,
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
  }
  figure {
    flex-wrap: wrap;
    column-gap: 1rem;
  }
  figcaption {
    flex: 1 1 13rem;
    max-width: 19rem;
    font-size: 0.9rem;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  b {
    display: block;
    color: var(--accent);
    font: 700 1.05rem/1.3 var(--display);
  }
</style>
