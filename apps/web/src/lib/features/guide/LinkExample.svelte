<!-- @component A small real board, on which the engine draws the link between two rubies, or their miss. -->
<script lang="ts">
  import { explainMiss, findLink, parseBoard } from '@raiders/engine';
  import { displayOf, routeOf, tileSize } from '$lib/board/display.ts';
  import Frame from '$lib/board/Frame.svelte';
  import Grid from '$lib/board/Grid.svelte';
  import Line from '$lib/board/Line.svelte';
  import MissMarks from '$lib/board/MissMarks.svelte';
  import Icon from '$lib/kit/Icon.svelte';

  let { text, caption }: { text: string; caption: string } = $props();

  const RUBY = 1;

  let width = $state(0);
  const board = $derived(parseBoard(text));
  const display = $derived(displayOf(board, false));
  const pair = $derived([board.cells.indexOf(RUBY), board.cells.lastIndexOf(RUBY)] as const);
  const path = $derived(findLink(board, ...pair));
</script>

<figure bind:clientWidth={width}>
  <div aria-hidden="true" inert>
    <Frame place="xian" tile={tileSize(display, width, Infinity)}>
      <Grid {board} {display} label={caption} selected={null} hinted={[]} />
      {#snippet marks()}
        {#if path}
          <Line kind="link" route={routeOf(display, path)} />
        {:else}
          <MissMarks miss={explainMiss(board, ...pair)} {display} />
        {/if}
      {/snippet}
    </Frame>
  </div>
  <figcaption class={{ miss: !path }}>
    <Icon name={path ? 'check' : 'close'} />
    {caption}
  </figcaption>
</figure>

<style>
  figure {
    /* The usual shadow would darken the ground under the caption. */
    --frame-shadow: 0 2px 3px #0005;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: flex-start;
    justify-items: center;
    gap: 0.3rem;
  }
  figcaption {
    color: var(--good);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  .miss {
    color: var(--bad);
  }
</style>
