<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toastError } from './errors.ts';
  import Icon, { type IconName } from './Icon.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    type?: 'button' | 'submit';
    /** Makes it a link. */
    href?: string;
    /** The link takes this page's place in the history. */
    replace?: boolean;
    /** The link is saved, under this name. */
    download?: string;
    lang?: string;
    disabled?: boolean;
    autofocus?: boolean;
    'aria-expanded'?: boolean;
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: IconName;
    /** The accessible name, which a button with only an icon needs. */
    label?: string;
    wide?: boolean;
    busy?: boolean;
    /** If it returns a promise, the button is busy until that settles, and a failure is a toast. */
    onclick?: (event: MouseEvent) => unknown;
    children?: Snippet;
  }

  let {
    variant = 'primary',
    size = 'medium',
    type = 'button',
    href,
    replace,
    download,
    lang,
    disabled,
    autofocus,
    'aria-expanded': expanded,
    icon,
    label,
    wide = false,
    busy = false,
    onclick,
    children,
  }: Props = $props();

  let waiting = $state(false);

  const classes = $derived(['button', variant, size, { wide, round: !children }]);
  const title = $derived(children ? undefined : label);

  function click(event: MouseEvent) {
    // A busy button stays enabled, so that it keeps the focus.
    if (busy || waiting) return event.preventDefault();
    const result = onclick?.(event);
    if (!(result instanceof Promise)) return;
    waiting = true;
    result.catch(toastError).finally(() => (waiting = false));
  }
</script>

{#snippet content()}
  {#if busy || waiting}<Spinner />{:else if icon}<Icon name={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <!-- svelte-ignore a11y_autofocus -->
  <a
    {href}
    {download}
    {lang}
    {title}
    {autofocus}
    class={classes}
    aria-label={label}
    data-sveltekit-replacestate={replace ? '' : undefined}
    onclick={click}
  >
    {@render content()}
  </a>
{:else}
  <!-- svelte-ignore a11y_autofocus -->
  <button
    {type}
    {disabled}
    {lang}
    {title}
    {autofocus}
    class={classes}
    aria-label={label}
    aria-expanded={expanded}
    aria-busy={busy || waiting || undefined}
    onclick={click}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    --depth: 4px;
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: var(--touch);
    min-height: 48px;
    padding: 0.3em min(1.2em, 1.3 * var(--snug));
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: linear-gradient(var(--top), var(--bottom));
    box-shadow:
      inset 0 2px 0 #fff6,
      inset 0 -3px 0 #0002,
      0 var(--depth) 0 var(--edge),
      0 calc(var(--depth) + 2px) 8px #0004;
    color: #fff;
    font: 700 1.0625rem/1.15 var(--body);
    text-align: center;
    text-decoration: none;
    text-shadow: 0 1px 0 #0006;
    user-select: none;
    transition:
      translate 80ms,
      box-shadow 80ms,
      filter 150ms;
  }

  .primary {
    --top: #ffe58f;
    --bottom: #eda62b;
    --edge: #7d4a10;
    color: #47230a;
    text-shadow: 0 1px 0 #fff8;
  }

  .secondary {
    --top: #6252c4;
    --bottom: #3c2f8f;
    --edge: #1a1248;
  }

  .danger {
    --top: #d63f38;
    --bottom: #a31f24;
    --edge: #560d15;
  }

  :global(.contrast) .secondary {
    --top: #261c6b;
    --bottom: #261c6b;
    --edge: #cfc4ea;
  }

  .quiet {
    --edge: var(--line);
    background: var(--well);
    box-shadow: none;
    color: var(--text);
    font-weight: 600;
    text-shadow: none;
  }

  .small {
    --depth: 3px;
    min-height: var(--touch);
    padding-inline: calc(0.75 * var(--snug));
    font-size: 0.9375rem;
  }

  .large {
    --depth: 6px;
    min-height: 62px;
    padding-inline: calc(1.1 * var(--snug));
    border-radius: 20px;
    font: 700 min(1.4rem, 2 * var(--snug)) / 1.15 var(--display);
  }

  .wide {
    width: 100%;
  }

  .round {
    flex: none;
    width: var(--touch);
    min-height: var(--touch);
    padding: 0;
    border-radius: 50%;
    font-size: var(--snug);
  }

  .round.large {
    width: 62px;
    min-height: 62px;
    font-size: calc(1.4 * var(--snug));
  }

  @media (max-height: 420px) {
    .large:not(.round) {
      --depth: 4px;
      min-height: 48px;
    }
  }

  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.1);
    }
  }

  .button:active:not(:disabled) {
    --depth: 1px;
    translate: 0 3px;
  }

  .button:disabled {
    filter: grayscale(0.7);
    opacity: 0.6;
  }
  @media (forced-colors: active) {
    .button {
      background: ButtonFace;
    }
  }
</style>
