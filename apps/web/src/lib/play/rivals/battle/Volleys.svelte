<!-- @component Who hit whom, as it happens: in a line, and between the elements that have `data-seat`. -->
<script lang="ts">
  import { WARNING_MS, type SeatProgress } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { propArt } from '$lib/board/tiles.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { temporary, watch } from '$lib/kit/timing.svelte.ts';
  import { describe, volleysOf, type Volley } from './attacks.ts';
  import { SOUNDS } from './sounds.ts';

  let { view, seats }: { view: MatchView; seats: readonly SeatProgress[] } = $props();

  const SHOWN_MS = 4000;

  const volleys = $derived(volleysOf(seats));
  const latest = temporary<Volley>(SHOWN_MS);
  watch(
    () => volleys,
    (all, before) => {
      const isNew = (one: Volley) =>
        !before.some(({ id, state }) => id === one.id && state === one.state);
      all.filter(isNew).forEach(show);
    },
  );

  const elementOf = (seat: number) => document.querySelector(`[data-seat="${seat}"]`);

  function show(volley: Volley) {
    const { attack, from, to, state } = volley;
    latest.value = volley;
    if (from === view.seat && attack !== 'amulet' && state !== 'flying')
      sound.perform(state === 'landed' ? SOUNDS.scored : SOUNDS.warded);
    if (calm.on || attack === 'amulet' || state === 'flying') return;
    const glow = state === 'landed' ? '#ff3b2f' : '#3ecf8e';
    elementOf(to)?.animate(
      {
        translate: ['0', '-4px', '4px', '-3px', '2px', '0'],
        boxShadow: [`0 0 14px 6px ${glow}`, 'none'],
      },
      600,
    );
  }

  /** Animates an attack from its sender to its target, where it stays until it lands. */
  const fly = (from: number, to: number) => (image: HTMLElement) => {
    const [start, end] = [elementOf(from) ?? elementOf(to), elementOf(to)].map((element) => {
      const { x = 0, y = -99, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      return `${x + width / 2}px ${y + height / 2}px`;
    }) as [string, string];
    const duration = calm.on ? 0 : WARNING_MS * 0.8;
    image.animate(
      { translate: [start, end], scale: [0.6, 1.5, 0.8] },
      { duration, easing: 'ease-in-out', fill: 'forwards' },
    );
  };
</script>

<div role="log" data-volleys>
  {#if latest.value}
    {#key latest.value}
      <p class={{ mine: latest.value.from === view.seat }}>
        <img src={propArt(latest.value.attack)} alt="" /><span class="ellipsis">
          {describe(view, latest.value)}
        </span>
      </p>
    {/key}
  {/if}
</div>
{#each volleys.filter(({ state }) => state === 'flying' && !view.settled) as { id, attack, from, to } (id)}
  <img class="missile" src={propArt(attack)} alt="" {@attach untrack(() => fly(from, to))} />
{/each}

<style>
  div {
    position: relative;
    z-index: 3;
    display: flex;
    align-items: start;
    justify-content: center;
    min-width: 0;
    height: 0;
    font-size: 0.78em;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    padding: 0 0.7em 0 0.3em;
    border-radius: 1em;
    background: #3a1178;
    color: #fff;
    font-weight: 700;
    line-height: 1.35;
    animation: pop-in 0.2s;
  }
  .mine {
    background: var(--gold);
    color: var(--ink);
  }
  p img {
    width: 1.35em;
  }
  .missile {
    position: fixed;
    z-index: 6;
    top: -18px;
    left: -18px;
    width: 36px;
    pointer-events: none;
  }
  @media (min-height: 720px), (orientation: landscape) and (min-height: 541px) {
    div {
      align-items: end;
      height: 1.75em;
    }
  }
  @media (orientation: landscape) and (min-height: 541px) {
    div {
      align-items: center;
      height: 3em;
    }
    span {
      white-space: normal;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    div {
      position: fixed;
      inset: 0 0 auto 200px;
    }
  }
</style>
