<!-- @component The attacks that the player holds, a button each, and the keys that aim and fire. -->
<script lang="ts">
  import { attackOf, hasTailwind, RULEBOOKS, type Battle } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { doubleTaps, shortcutOf } from '$lib/kit/input.ts';
  import { hasFought } from '$lib/kit/settings.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { watch } from '$lib/kit/timing.svelte.ts';
  import type { Narrator } from '../../hud/narrator.svelte.ts';
  import type { Race } from '../race.svelte.ts';
  import { SOUNDS } from './sounds.ts';

  interface Props {
    race: Race;
    battle: Battle;
    narrator: Narrator;
    playing: boolean;
  }
  let { race, battle, narrator, playing }: Props = $props();

  const KEYS = ['a', 's'];
  const { tailwindLinks } = RULEBOOKS[2];

  const names = $derived(t.board.attacks);
  const isDoubleTap = doubleTaps();
  const showsTailwind = $derived(playing && hasTailwind(race.seats, race.seat));

  /** For screen readers. */
  let news = $state('');

  watch(
    () => race.match.run?.game,
    (game, before) => {
      if (!game || !before?.battle) return;
      const earned = game.battle?.held[before.battle.held.length];
      const linked = before.board.cells[race.match.run?.change?.taken?.[0] ?? -1];
      if (earned) {
        sound.perform(SOUNDS.earned);
        news = t.battle.earned(names[earned]);
      } else if (game.links > before.links && attackOf(game.rules, linked))
        narrator.show(t.battle.handFull);
    },
  );

  function fire(slot: number) {
    const attack = battle.held[slot];
    // The second attack moves into the first one's place, where a double tap would fire it too.
    // Two taps with a link between them are both meant.
    if (isDoubleTap(`${slot} ${race.match.run?.game.links}`)) return;
    if (!attack) return narrator.show(t.battle.emptySlot);
    if (!race.battle?.fire(attack, race.aimed).ok) return;
    if (attack !== 'amulet') sound.perform(SOUNDS.fired, 20);
    race.aimed = null;
    hasFought.value = true;
    news = '';
  }

  function aimAtNext() {
    const others = [...race.seats.keys()].filter((seat) => seat !== race.seat);
    race.aimed = others[others.indexOf(race.aimed ?? -1) + 1] ?? null;
    news = race.aimed === null ? '' : t.battle.aim(race.nameOf(race.aimed));
  }

  function onkeydown(event: KeyboardEvent) {
    if (!playing || document.querySelector('dialog[open]')) return;
    const key = shortcutOf(event) ?? '';
    if (KEYS.includes(key)) fire(KEYS.indexOf(key));
    else if (key === 'd') aimAtNext();
  }
</script>

<svelte:window {onkeydown} />

{#each KEYS as key, slot (key)}
  {const attack = $derived(battle.held[slot])}
  <button
    class={{ held: attack && playing }}
    disabled={!playing}
    aria-label={attack
      ? attack === 'amulet'
        ? t.battle.raise
        : t.battle.fire(names[attack])
      : t.battle.emptySlot}
    aria-keyshortcuts={key.toUpperCase()}
    title={attack && `${names[attack]}: ${t.battle.effects[attack]}`}
    onclick={() => fire(slot)}
  >
    {#if attack}
      {#key attack}<img src={propArt(attack)} alt="" draggable="false" />{/key}
    {:else if showsTailwind && slot === battle.held.length}
      <small style:--share={(battle.tailwind % tailwindLinks) / tailwindLinks}>
        {t.battle.tailwind}
      </small>
    {/if}
    <kbd class="shortcut">{key.toUpperCase()}</kbd>
  </button>
{/each}
<span class="sr-only" aria-live="polite">{news}</span>

<style>
  button {
    position: relative;
    flex: none;
    width: 3.6em;
    height: 2.875em;
    margin: 2px 0 3px;
    padding: 0.1em;
    border: 2px dashed #c9a2ffaa;
    border-radius: 0.9em;
    background: #1d0a44d9;
    font-size: min(1em, max(16px, 4vmin));
  }
  .held {
    border: 2px solid var(--gold-light);
    background: radial-gradient(#b565f0, #3a1178);
    box-shadow: 0 0 12px 3px #c874ff;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
    animation: arrive 0.4s var(--spring);
  }
  small {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 1em;
    background: linear-gradient(0deg, #8a3fd1 calc(var(--share) * 100%), #0000 0);
    color: #fff;
    font-size: 0.72em;
    font-weight: 700;
  }
  @keyframes arrive {
    from {
      scale: 2.4;
      translate: 0 -100%;
      opacity: 0;
    }
  }

  @media (min-height: 720px) {
    button {
      height: 3.6em;
    }
  }
</style>
