<!-- @component Drawn over a board, where 1em is a tile: what its goal wants, and what a move set off. -->
<script lang="ts">
  import {
    EMPTY,
    findRoad,
    gemOf,
    multiplierIn,
    relicOf,
    rulebookOf,
    type Game,
    type Tile,
  } from '@raiders/engine';
  import { spotOf, type Display } from '$lib/board/display.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import { afterPaint, temporary, watch } from '$lib/kit/timing.svelte.ts';
  import { actArt, isMove, markedCells } from './goal.ts';
  import Swept from './Swept.svelte';

  let { game, display }: { game: Game; display: Display } = $props();

  /** More than this would stall a phone, and would look no fuller. */
  const MOST_SPARKS = 36;

  const goal = $derived(game.rules.goal);
  const road = $derived(goal?.kind === 'road' ? findRoad(game.board, goal.from, goal.to) : []);
  /** The camel walks as far as the road is open. */
  const camel = $derived.by(() => {
    const blocked = road.findIndex((cell) => game.board.cells[cell] !== EMPTY);
    return blocked < 0 ? road.at(-1) : road[blocked - 1];
  });
  const move = temporary<ReturnType<typeof effectsOf>>(1500);

  watch(
    () => game,
    (after, before) => {
      if (isMove(before, after) && !document.hidden)
        afterPaint(() => (move.value = effectsOf(before, after)));
    },
  );

  function effectsOf(before: Game, { quest, combo, rules, links }: Game) {
    const multiplier = (count: number) => multiplierIn(rulebookOf(rules), count);
    const hasNewMultiplier =
      links > before.links && multiplier(combo) > Math.max(5, multiplier(combo - 1));
    const seconds = ((quest?.gainedMs ?? 0) - (before.quest?.gainedMs ?? 0)) / 1000;
    const swept = (quest?.swept ?? []).slice(0, calm.on ? 0 : MOST_SPARKS);
    return {
      swept: swept.map((cell) => ({
        style: at(cell),
        gem: gemOf(before.board.cells[cell] as Tile),
      })),
      found: quest?.dug.filter((cell) => !before.quest?.dug.includes(cell)) ?? [],
      act: quest?.act,
      relic: quest?.relicsUsed !== before.quest?.relicsUsed && relicOf(before),
      seconds: rules.relaxed ? 0 : seconds,
      combo: hasNewMultiplier && { links: combo, multiplier: multiplier(combo) },
    };
  }

  function at(cell = 0): string {
    const { x, y } = spotOf(display, cell);
    return `left: ${x}em; top: ${y}em`;
  }
</script>

{#each markedCells(game) as cell (cell)}<i class={goal?.kind} style={at(cell)}></i>{/each}
{#if goal?.kind === 'road'}
  {#each road.filter((cell) => game.board.cells[cell] === EMPTY) as cell (cell)}
    <i class="step" style={at(cell)}></i>
  {/each}
  {const isOpen = $derived(game.board.cells[goal.to] === EMPTY)}
  <img
    class={['end', { waiting: !isOpen }]}
    src="/art/goals/oasis.svg"
    alt=""
    style={at(goal.to)}
  />
  <img
    class={['end', 'camel', { waiting: camel === undefined }]}
    src="/art/goals/camel.svg"
    alt=""
    style={at(camel ?? goal.from)}
  />
{/if}

{#key move.value}
  {#if move.value}
    {const { swept, found, act, relic, seconds, combo } = $derived(move.value)}
    <Swept tiles={swept} />
    {#each found as cell (cell)}
      <img class="found" src="/art/goals/piece.svg" alt="" style={at(cell)} />
    {/each}
    {#if act}
      {#each act.cells as cell (cell)}<i class="struck" style={at(cell)}></i>{/each}
    {/if}
    {#if relic || act?.kind === 'turn' || seconds || combo}
      <div class="calls">
        {#if relic}<img src="/art/relic-{relic}.svg" alt="" />{/if}
        {#if act?.kind === 'turn'}<img src={actArt(act.kind)} alt="" />{/if}
        {#if seconds}
          <b class={seconds > 0 ? 'gained' : 'lost'}>
            {t.quest[seconds > 0 ? 'gained' : 'lost'](Math.abs(seconds))}
          </b>
        {/if}
        {#if combo}
          <b style:--intensity={combo.multiplier}>
            {t.quest.combo(combo.links)} ×{combo.multiplier}
          </b>
        {/if}
      </div>
    {/if}
  {/if}
{/key}
{#if goal?.kind === 'guardian' && game.pairsLeft === 0}
  <img class="fallen" src="/art/guardians/{goal.place}-fallen.svg" alt="" />
{/if}

<style>
  i,
  .end,
  .found {
    position: absolute;
    width: 1em;
    height: var(--tall);
    border-radius: 0.16em;
    object-fit: contain;
    translate: -50% -50%;
  }
  .order {
    background: url('/art/goals/merchant.svg') 0 100% / 0.42em no-repeat;
    box-shadow: inset 0 0 0 0.07em #e8483d;
  }
  .dig {
    background: url('/art/goals/piece.svg') 0 100% / 0.52em no-repeat;
    box-shadow:
      inset 0 0 0 0.09em #e08a00,
      0 0 0.25em 0.05em #ffc400;
  }
  .road {
    background: #ff8a002e;
    box-shadow:
      inset 0 0 0 0.1em #f0562b,
      0 0 0.15em 0.04em #ffd45e;
  }
  .step {
    background: radial-gradient(circle, var(--accent) 0.12em, #0000 0.14em);
  }
  .end {
    scale: 1.25;
    transition:
      left 0.5s,
      top 0.5s,
      scale 0.3s,
      translate 0.3s;
  }
  /* In the corner of a tile that is still there, so that its gem shows. */
  .waiting {
    scale: 0.68;
    translate: -74% -22%;
  }
  .found {
    scale: 1.5;
    opacity: 0;
    animation: lift 1.2s ease-in backwards;
  }
  .struck {
    box-shadow:
      0 0 0 0.08em #fff,
      0 0 0.5em 0.2em #ff3b2f;
    opacity: 0;
    animation: strike 0.9s ease-out;
  }
  /* On the board's top edge, where they hide least. */
  .calls {
    position: absolute;
    inset: -0.45em 0 auto;
    display: grid;
    place-content: center;
    justify-items: center;
    opacity: 0;
    animation: call 1s ease-out;
  }
  .calls img {
    width: 2.4em;
  }
  b {
    color: hsl(calc(58 - var(--intensity) * 8) 100% 72%);
    font-size: clamp(22px, 0.7em, 44px);
    font-style: italic;
    font-weight: 900;
    white-space: nowrap;
    -webkit-text-stroke: 0.22em #2a1405;
    paint-order: stroke;
  }
  .gained {
    color: #9cf5c8;
  }
  .lost {
    color: #ff9d8f;
  }
  .fallen {
    position: absolute;
    inset: 4% 0 auto;
    width: 100%;
    height: 42%;
    animation: fall 1s var(--spring);
  }
  /* With no motion, these stand still for a moment instead. */
  :global(.calm) :is(.calls, .struck) {
    opacity: 1;
  }
  :global(.calm) .calls img {
    display: none;
  }
  @keyframes -global-lift {
    0%,
    45% {
      opacity: 1;
    }
    45% {
      transform: scale(1.3);
    }
    to {
      transform: translateY(-120%) scale(0.3) rotate(40deg);
    }
  }
  @keyframes strike {
    from {
      opacity: 1;
      transform: scale(1.7);
    }
    25%,
    60% {
      opacity: 1;
      transform: none;
    }
  }
  @keyframes call {
    from {
      transform: scale(0.5);
    }
    15%,
    55% {
      opacity: 1;
      transform: none;
    }
    to {
      transform: translateY(-8%) scale(1.1);
    }
  }
  @keyframes fall {
    from {
      opacity: 0;
      transform: translateY(-60%) rotate(-25deg) scale(1.5);
    }
  }
</style>
