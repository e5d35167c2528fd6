<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Shown on a ribbon across the top edge. */
    title?: string;
    tone?: 'parchment' | 'night';
    /** Less padding, for lists. */
    tight?: boolean;
    children: Snippet;
  }

  let { title, tone = 'parchment', tight = false, children }: Props = $props();
</script>

<section class={['panel', `on-${tone}`, { titled: title, tight }]}>
  {#if title}<h2><span>{title}</span></h2>{/if}
  {@render children()}
</section>

<style>
  .panel {
    position: relative;
    min-width: 0;
    padding: 1.35rem clamp(calc(1.1 * var(--snug)), 4vw, calc(1.6 * var(--snug)));
    border: 3px solid var(--gold);
    border-radius: 20px;
    box-shadow:
      0 0 0 2px #4a2a0c,
      inset 0 0 0 1px var(--gold-deep),
      inset 0 0 30px var(--vignette),
      var(--shadow);
  }

  .tight {
    padding-inline: clamp(calc(0.8 * var(--snug)), 3vw, calc(1.4 * var(--snug)));
  }

  .on-parchment {
    --vignette: #c98f3a55;
    background: linear-gradient(#fdf5e0, #f3e0b5);
  }

  .on-night {
    --vignette: #07041a88;
    background: linear-gradient(#2b2163f2, #181139f2);
  }

  :global(.contrast) .panel {
    --vignette: #0000;
    background: var(--sheet);
  }

  /* A key-fret in each corner. */
  .panel::before {
    content: '';
    position: absolute;
    inset: 5px;
    border: 18px solid transparent;
    border-image: url('./fret.svg') 18;
    opacity: 0.55;
    pointer-events: none;
  }

  .titled {
    margin-top: 1.25rem;
  }

  h2 {
    position: relative;
    width: fit-content;
    max-width: 100%;
    margin: -2.7rem auto 0.9rem;
    filter: drop-shadow(0 3px 2px #0006);
    font-size: min(1.2rem, 1.6 * var(--snug));
    text-align: center;
  }

  span {
    display: block;
    padding: 0.4em min(2em, 2.4 * var(--snug));
    border-block: 2px solid var(--gold);
    background: linear-gradient(#cf3a34, #961b22);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.7em) 50%, 100% 100%, 0 100%, 0.7em 50%);
    color: #fff6dc;
    text-shadow: 0 2px 0 #560d15;
    overflow-wrap: anywhere;
  }
  @media (forced-colors: active) {
    .panel,
    span {
      background: Canvas;
    }
  }
</style>
