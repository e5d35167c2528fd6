<!-- @component A button for each prop that the rules allow, with its count and its number key, and undo. -->
<script lang="ts">
  import { PROPS, type Bag, type Prop, type Rules } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { shortcutOf } from '$lib/kit/input.ts';

  interface Props {
    rules: Rules;
    counts: Bag;
    armed: boolean;
    disabled: boolean;
    onuse: (prop: Prop) => void;
    mayUndo: boolean;
    onundo: () => void;
  }
  let { rules, counts, armed, disabled, onuse, mayUndo, onundo }: Props = $props();

  const offered = $derived(PROPS.filter((prop) => rules.props === 'bag' || rules.props[prop] > 0));

  function onkeydown(event: KeyboardEvent) {
    if (disabled || document.querySelector('dialog[open]')) return;
    const key = shortcutOf(event);
    const prop = offered[Number(key) - 1];
    if (prop) onuse(prop);
    else if (key === 'u' && rules.undo) onundo();
  }
</script>

<svelte:window {onkeydown} />

{#each offered as prop, index (prop)}
  <button
    class={{ spent: counts[prop] <= 0 }}
    {disabled}
    title={t.play.props[prop]}
    aria-label={t.play.propButton(t.play.props[prop], counts[prop])}
    aria-keyshortcuts={String(index + 1)}
    aria-pressed={prop === 'bomb' ? armed : undefined}
    onclick={() => onuse(prop)}
  >
    <img src={propArt(prop)} alt="" draggable="false" />
    <b>{counts[prop]}</b>
    <kbd class="shortcut">{index + 1}</kbd>
  </button>
{/each}
{#if rules.undo}
  <button
    class={{ spent: !mayUndo }}
    {disabled}
    title={t.play.undo}
    aria-keyshortcuts="U"
    onclick={onundo}
  >
    <img src="/art/undo.svg" alt={t.play.undo} draggable="false" />
    <kbd class="shortcut" aria-hidden="true">U</kbd>
  </button>
{/if}

<style>
  button {
    position: relative;
    flex: 0 1 auto;
    width: var(--prop-width, 3.7em);
    min-width: 2.5em;
    height: 2.875em;
    margin: 2px 3px 3px;
    padding: 0.1em;
    border: 2px solid var(--gold);
    border-radius: 0.9em;
    background: radial-gradient(circle at 50% 25%, #6a58cf, #2b2070);
    box-shadow:
      inset 0 2px 0 #fff5,
      0 3px 0 #5c370c;
    font-size: min(1em, max(16px, 4vmin));
  }
  button:active {
    translate: 0 2px;
  }
  [aria-pressed='true'] {
    border-color: #fff;
    background: radial-gradient(circle at 50% 25%, #ff7a5c, var(--red-deep));
    box-shadow: 0 0 14px 4px #ff3b2f;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .spent img,
  :disabled img {
    filter: grayscale(0.9);
    opacity: 0.5;
  }
  b {
    right: -0.6em;
    bottom: -0.3em;
    border: 1px solid var(--gold-light);
    border-radius: 1em;
    background: var(--red);
    color: #fff;
    position: absolute;
    min-width: 1.6em;
    font: 800 0.75em/1.4 var(--body);
  }
  .spent b {
    border-color: #9188ad;
    background: #3b3552;
  }

  @media (min-height: 720px) {
    button {
      height: 3.6em;
      margin-inline: 0.3em;
    }
  }
</style>
