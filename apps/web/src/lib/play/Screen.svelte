<!--
@component
Where the parts of the play screen go. The HUD is above and below the board, and beside it on a
sideways phone. It is small enough to leave a 10×14 board its 32 px tiles at 360×640.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import MuteButton from '$lib/kit/sound/MuteButton.svelte';
  import { counting } from '$lib/kit/timing.svelte.ts';
  import Reconnecting from '$lib/session/Reconnecting.svelte';
  import Signal from './hud/Signal.svelte';

  type Slot = 'menu' | 'status' | 'time' | 'bar' | 'children';
  interface Props extends Record<Slot, Snippet> {
    aside?: Snippet;
    caption?: Snippet;
    /** Renders one part per frame, for use during a countdown. */
    gradually?: boolean;
    /** The game needs no server, so the state of the connection is not shown. */
    isLocal?: boolean;
    /** `aside` holds a goal, which nothing may cover. */
    hasGoal?: boolean;
  }
  let {
    menu,
    status,
    time,
    aside,
    caption,
    bar,
    children,
    gradually = false,
    isLocal,
    hasGoal,
  }: Props = $props();

  const partsShown = counting(
    () => 7,
    () => gradually,
  );
</script>

{#snippet tally()}{@render status()}{#if !isLocal}<Reconnecting inGame />{/if}{/snippet}
{#snippet tools()}{#if !isLocal}<Signal />{/if}<MuteButton />{/snippet}
{#snippet part(name: string, order: number, content?: Snippet)}
  <div class={name}>
    {#if partsShown.value >= order}{@render content?.()}{/if}
  </div>
{/snippet}

<div class={['screen', { hasGoal }]}>
  {@render part('menu', 1, menu)}
  {@render part('status', 2, tally)}
  {@render part('tools', 3, tools)}
  {@render part('time', 4, time)}
  {@render part('aside', 5, aside)}
  {@render part('caption', 5, caption)}
  {@render part('board', 7, children)}
  {@render part('bar', 6, bar)}
</div>

<style>
  .screen {
    --edge: 6px;
    --notice-inset: auto 0 calc(100% - 2px);
    display: grid;
    grid-template:
      'menu status tools' auto
      'time time time' auto
      'aside aside aside' auto
      'board board board' minmax(0, 1fr)
      'bar bar bar' auto / auto minmax(0, 1fr) auto;
    gap: 2px 6px;
    height: 100%;
    padding: max(3px, env(safe-area-inset-top)) env(safe-area-inset-right)
      max(2px, env(safe-area-inset-bottom)) env(safe-area-inset-left);
    background: linear-gradient(#0f0a28cc, transparent 9rem calc(100% - 7rem), #0f0a28aa);
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .screen > div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
  }
  .menu {
    grid-area: menu;
    margin-left: var(--edge);
  }
  .status {
    position: relative;
    grid-area: status;
  }
  .tools {
    grid-area: tools;
    margin-right: var(--edge);
  }
  .time {
    grid-area: time;
    margin: 3px var(--edge) 0;
  }
  .aside,
  .caption {
    grid-area: aside;
    margin-inline: var(--edge);
  }
  .aside {
    flex-wrap: wrap;
  }
  .board {
    position: relative;
    grid-area: board;
  }
  .bar {
    grid-area: bar;
    margin-inline: var(--edge);
  }

  @media (orientation: portrait) {
    .hasGoal {
      --notice-inset: calc(100% - 0.6em) 0 auto;
    }
  }

  @media (min-height: 720px) {
    .screen {
      --edge: 10px;
      row-gap: 6px;
      padding-block: max(8px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-bottom));
    }
  }

  @media (orientation: landscape) and (min-height: 541px) {
    .screen {
      --edge: 0px;
      --notice-inset: auto 0 calc(100% - 1.4em);
      grid-template:
        'menu status time tools' auto
        'caption caption caption caption' auto
        'table table table table' minmax(0, 1fr)
        'bar bar bar bar' auto / minmax(max-content, 1fr) minmax(0, 19em) minmax(0, 36em) minmax(
          max-content,
          1fr
        );
      gap: 6px 16px;
      padding: 12px 16px;
      font-size: clamp(1rem, 2.1vh, 1.35rem);
    }
    .screen > .menu {
      justify-content: start;
    }
    .screen > .tools {
      justify-content: end;
    }
    .caption {
      grid-area: caption;
      font-size: 1.2em;
    }
    .board,
    .aside {
      grid-area: table;
      margin-bottom: 6px;
    }
    .aside {
      z-index: 1;
      justify-self: end;
      width: 13em;
      pointer-events: none;
    }
    .screen:has(.aside > :global(*)) .board {
      margin-inline: clamp(0em, 100vw - 62em, 14em) 14em;
    }
  }

  @media (orientation: landscape) and (max-height: 540px) {
    .screen {
      --edge: 0px;
      --notice-inset: 39% calc(100% + 4px) auto -150px;
      grid-template:
        'menu tools board' auto
        'status status board' auto
        'time time board' auto
        'aside aside board' minmax(0, 1fr)
        'bar bar board' auto / 44px clamp(98px, 100vw - 542px, 150px) minmax(0, 1fr);
      gap: 4px;
      padding: 4px max(4px, env(safe-area-inset-right)) 4px max(6px, env(safe-area-inset-left));
      background: linear-gradient(90deg, #0f0a28cc 8rem, transparent 16rem);
      font-size: var(--snug);
    }
    .screen > .tools {
      justify-content: end;
    }
    .time,
    .bar {
      flex-wrap: wrap;
    }
    .hasGoal {
      --notice-inset: 0 0 auto;
      grid-template:
        'menu tools board bar' auto
        'status status board bar' auto
        'time time board bar' auto
        'aside aside board bar' minmax(0, 1fr) / 44px clamp(98px, 100vw - 560px, 150px) minmax(
          0,
          1fr
        )
        auto;
    }
    .hasGoal > .bar {
      --prop-width: 2.9em;
      flex-flow: column;
      margin-right: 4px;
    }
  }
</style>
