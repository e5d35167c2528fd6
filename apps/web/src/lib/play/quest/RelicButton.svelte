<!-- @component The level's relic, in a ring that fills as it charges. Its key is R. -->
<script lang="ts">
  import { FULL_CHARGE, relicOf, type Game } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { doubleTaps, shortcutOf } from '$lib/kit/input.ts';
  import { describePower } from './goal.ts';

  interface Props {
    game: Game;
    disabled: boolean;
    onuse: () => void;
    /** Called in place of `onuse` until it is charged. */
    onexplain: (text: string) => void;
  }
  let { game, disabled, onuse, onexplain }: Props = $props();

  const isDoubleTap = doubleTaps();
  const relic = $derived(relicOf(game));
  const percent = $derived(Math.floor((100 * (game.quest?.charge ?? 0)) / FULL_CHARGE));

  function use() {
    if (!relic || disabled || isDoubleTap()) return;
    if (percent === 100) onuse();
    else onexplain(`${describePower(relic)} ${t.quest.charging}`);
  }

  function onkeydown(event: KeyboardEvent) {
    if (shortcutOf(event) === 'r' && !document.querySelector('dialog[open]')) use();
  }
</script>

<svelte:window {onkeydown} />

{#if relic}
  <button
    class={{ charged: percent === 100 && !disabled }}
    style:--charge="{percent}%"
    {disabled}
    title={describePower(relic)}
    aria-label={t.quest.relicButton(t.chapters.places[relic].relic, percent)}
    aria-keyshortcuts="R"
    onclick={use}
  >
    <img src="/art/relic-{relic}.svg" alt="" draggable="false" />
    <kbd class="shortcut">R</kbd>
  </button>
{/if}

<style>
  button {
    --side: 3.1em;
    position: relative;
    flex: none;
    width: var(--side);
    height: var(--side);
    padding: 0.4em;
    border: 0;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--night-deep) 80%, #0000 82%),
      conic-gradient(var(--gold) var(--charge), #5a5180 0);
    box-shadow: 0 0 0 2px var(--night-deep);
    font-size: min(1em, max(16px, 4vmin));
    forced-color-adjust: none;
  }
  img {
    display: block;
    width: 100%;
    opacity: 0.6;
  }
  .charged {
    background: radial-gradient(closest-side, #fff6dc, var(--gold) 70%, #fff 92%);
    box-shadow: 0 0 16px 5px #ffc400;
    animation: ready 0.5s ease-in-out infinite alternate;
  }
  .charged img {
    opacity: 1;
  }
  @keyframes ready {
    to {
      scale: 1.1;
    }
  }
  @media (min-height: 720px) {
    button {
      --side: 3.9em;
    }
  }
</style>
