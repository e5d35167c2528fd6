<!-- @component What attacks do to a board, drawn over it: for its player, a spectator or a replay. -->
<script lang="ts">
  import {
    EMPTY,
    IMMUNITY_MS,
    isGem,
    mirrorsRows,
    shiftRuleOf,
    type Battle,
    type Game,
  } from '@raiders/engine';
  import { spotOf, type Display } from '$lib/board/display.ts';
  import { propArt } from '$lib/board/tiles.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import { watch } from '$lib/kit/timing.svelte.ts';

  interface Props {
    game: Game;
    /** In the match's time. */
    now: number;
    display: Display;
    grid?: HTMLElement;
  }
  let { game, now, display, grid }: Props = $props();

  const SHOWN_MS = 1500;

  const {
    taken = [],
    wards = 0,
    sealedUntil = 0,
    struckAt = -Infinity,
  } = $derived(game.battle ?? ({} as Partial<Battle>));
  const hit = $derived(taken.at(-1));
  const effect = $derived(
    hit && now - hit.at < SHOWN_MS ? (hit.warded ? 'amulet' : hit.attack) : null,
  );
  /** The cells that the last hit filled. */
  let sanded = $state.raw<number[]>([]);

  watch(
    () => game,
    (_, was) => {
      if (taken.length > (was.battle?.taken.length ?? 0)) showHit(was);
    },
  );

  function showHit(was: Game) {
    const { cells } = game.board;
    sanded = [...cells.keys()].filter(
      (cell) => isGem(cells[cell]) && was.board.cells[cell] === EMPTY,
    );
    if (effect !== 'mirage' || calm.on) return;
    const flipped = mirrorsRows(shiftRuleOf(game)) === display.turned ? '-1 1' : '1 -1';
    grid?.animate({ scale: [flipped, '1 1'] }, { duration: 380, easing: 'ease-in-out' });
  }
</script>

{#if wards > 0 || now < struckAt + IMMUNITY_MS}<div
    class={['ring', { warded: wards > 0 }]}
  ></div>{/if}
{#if now < sealedUntil}
  <div class="veil sealed" data-weather="seal">
    <img src={propArt('seal')} alt="" />
    <b>{((sealedUntil - now) / 1000).toFixed(1)}</b>
  </div>
{/if}
{#key taken.length}
  {#if effect && effect !== 'seal'}
    <div class="veil passing {effect}" data-weather={effect}>
      <img src={propArt(effect)} alt="" />
    </div>
  {/if}
  {#if effect === 'sandstorm'}
    {#each sanded as cell (cell)}
      {const { x, y } = $derived(spotOf(display, cell))}
      <i style="left: {x}em; top: {y}em"></i>
    {/each}
  {/if}
{/key}

<style>
  div {
    position: absolute;
    inset: -0.28em;
    border-radius: 8px;
  }
  .ring {
    box-shadow: inset 0 0 0.25em 0.08em #bfe9ffcc;
    animation: fade-in 0.3s;
  }
  .warded {
    box-shadow:
      inset 0 0 0.25em 0.12em #3ecf8e,
      0 0 0.4em 0.2em #3ecf8e;
  }
  .veil {
    display: grid;
    place-content: center;
    justify-items: center;
    overflow: hidden;
  }
  img {
    width: 3em;
  }
  .sealed {
    background: #3d061499;
    box-shadow: inset 0 0 0 0.1em #dc2534;
  }
  .sealed img {
    animation: stamp 0.22s ease-in;
  }
  b {
    color: #fff;
    font-size: 0.7em;
    font-variant-numeric: tabular-nums;
    text-shadow: var(--halo);
  }
  .passing {
    opacity: 0;
    animation: pass 0.9s ease-out;
  }
  .sandstorm {
    background: repeating-linear-gradient(
      172deg,
      #f7bf5500 0,
      #f7bf55cc 0.5em,
      #d9791f66 0.8em,
      #f7bf5500 1.3em
    );
  }
  .sandstorm img {
    animation: sweep 0.9s linear;
  }
  .mirage {
    background: repeating-linear-gradient(#46cdf000 0, #c9fbff99 0.4em, #46cdf000 0.8em);
  }
  .amulet {
    background: radial-gradient(closest-side, #c5ffe0aa, #3ecf8e33 70%, #0000);
  }
  i {
    position: absolute;
    width: 1em;
    height: var(--tall);
    border-radius: 16%;
    box-shadow:
      0 0 0 0.08em #ff9a1f,
      0 0 0.5em 0.2em #f7bf55;
    translate: -50% -50%;
  }
  @keyframes stamp {
    from {
      scale: 3;
      opacity: 0;
    }
  }
  @keyframes pass {
    15%,
    45% {
      opacity: 1;
    }
  }
  @keyframes sweep {
    from {
      translate: -4em;
    }
    to {
      translate: 4em;
    }
  }
</style>
