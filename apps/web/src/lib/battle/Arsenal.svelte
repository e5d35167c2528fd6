<!-- @component The attacks that the player holds, a button each, and the keys that aim and fire. -->
<script lang="ts">
  import { attackOf, hasTailwind, RULEBOOKS, type Battle } from '@raiders/engine';
  import { untrack } from 'svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import type { Narrator } from '$lib/play/narrator.svelte.ts';
  import type { Race } from '$lib/play/race.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import { propArt } from '$lib/ui/art.ts';
  import { shortcutOf } from '$lib/ui/keys.ts';
  import { doubleTaps } from '$lib/ui/taps.ts';
  import { hasFought } from './fought.ts';
  import { SOUNDS } from './sounds.ts';
  import { words } from './words.ts';

  interface Props {
    race: Race;
    battle: Battle;
    narrator: Narrator;
    playing: boolean;
  }
  let { race, battle, narrator, playing }: Props = $props();

  const KEYS = ['a', 's'];
  const { tailwindLinks } = RULEBOOKS[2];

  const t = $derived(words.t);
  const names = $derived(i18n.t.board.attacks);
  const isDoubleTap = doubleTaps();
  const blown = $derived(playing && hasTailwind(race.seats, race.seat));

  let before = untrack(() => race.match.run?.game);
  $effect(() => {
    const { game, change } = race.match.run ?? {};
    const [was, held] = [before, game?.battle?.held ?? []];
    before = game;
    if (!was?.battle || !game || game === was) return;
    untrack(() => {
      const earned = held[was.battle?.held.length ?? 0];
      if (earned) {
        sound.perform(SOUNDS.earned);
        news = t.earned(names[earned]);
      } else if (
        game.links > was.links &&
        attackOf(game.rules, was.board.cells[change?.taken?.[0] ?? -1])
      )
        narrator.show(t.handFull);
    });
  });
  /** For screen readers. */
  let news = $state('');

  function fire(slot: number) {
    const attack = battle.held[slot];
    // The second attack moves into the first one's place, where a double tap would fire it too.
    // Two taps with a link between them are both meant.
    if (isDoubleTap(`${slot} ${race.match.run?.game.links}`)) return;
    if (!attack) return narrator.show(t.emptySlot);
    if (!race.battle?.fire(attack, race.aimed).ok) return;
    if (attack !== 'amulet') sound.perform(SOUNDS.fired, 20);
    race.aimed = null;
    hasFought.value = true;
    news = '';
  }

  function aimAtNext() {
    const others = [...race.seats.keys()].filter((seat) => seat !== race.seat);
    race.aimed = others[others.indexOf(race.aimed ?? -1) + 1] ?? null;
    news = race.aimed === null ? '' : t.aim(race.nameOf(race.aimed));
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
    aria-label={attack ? (attack === 'amulet' ? t.raise : t.fire(names[attack])) : t.emptySlot}
    aria-keyshortcuts={key.toUpperCase()}
    title={attack && `${names[attack]}: ${t.effects[attack]}`}
    onclick={() => fire(slot)}
  >
    {#if attack}
      {#key attack}<img src={propArt(attack)} alt="" draggable="false" />{/key}
    {:else if blown && slot === battle.held.length}
      <small style:--share={(battle.tailwind % tailwindLinks) / tailwindLinks}>{t.tailwind}</small>
    {/if}
    <kbd>{key.toUpperCase()}</kbd>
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
  kbd {
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    min-width: 1.6em;
    border-radius: 0.3em;
    background: var(--parchment);
    box-shadow: 0 2px 0 var(--gold-deep);
    color: var(--ink);
    font: 800 0.75em/1.4 var(--body);
    scale: 0.85;
  }
  @keyframes arrive {
    from {
      scale: 2.4;
      translate: 0 -100%;
      opacity: 0;
    }
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
  @media (min-height: 720px) {
    button {
      height: 3.6em;
    }
  }
</style>
