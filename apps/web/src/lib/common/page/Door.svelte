<!-- @component A large link or button that leads to a way to play. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toastError } from '$lib/kit/errors.ts';

  interface Props {
    title: string;
    note: string;
    /** A file in `static/art`, or a picture of the caller's own. */
    art: string | Snippet;
    colour: string;
    href?: string;
    onclick?: () => unknown;
  }

  let { title, note, art, colour, href, onclick }: Props = $props();
  const id = $props.id();
  const press = async () => onclick?.();
</script>

{#snippet content()}
  {#if typeof art === 'string'}<img
      src="/art/{art}.svg"
      loading="lazy"
      alt=""
    />{:else}{@render art()}{/if}
  <span><b id="{id}-title">{title}</b> <small id="{id}-note">{note}</small></span>
{/snippet}

{#if href}
  <a
    class="door"
    {href}
    style:--colour={colour}
    aria-labelledby="{id}-title"
    aria-describedby="{id}-note"
  >
    {@render content()}
  </a>
{:else}
  <button
    class="door"
    style:--colour={colour}
    aria-labelledby="{id}-title"
    aria-describedby="{id}-note"
    onclick={() => press().catch(toastError)}
  >
    {@render content()}
  </button>
{/if}

<style>
  .door {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.5rem 0.8rem;
    border: 2px solid var(--gold);
    border-radius: 20px;
    background:
      radial-gradient(circle at 2.5rem 50%, #fff4, transparent 3.5rem),
      linear-gradient(transparent 30%, #0f0a2899) var(--colour);
    box-shadow:
      inset 0 2px 0 #fff4,
      0 4px 0 #5d3609,
      var(--shadow);
    color: #fff;
    line-height: 1.2;
    text-align: left;
    text-decoration: none;
    transition:
      translate 0.1s,
      filter 0.15s;
  }
  .door:active {
    translate: 0 3px;
  }
  @media (hover: hover) {
    .door:hover {
      filter: brightness(1.12);
    }
  }
  img {
    width: clamp(52px, 7vw, 84px);
  }
  span {
    display: grid;
    gap: 0.1rem;
  }
  b {
    color: var(--gold-light);
    font: 700 1.3rem/1.2 var(--display);
    text-shadow: 0 2px 0 #0007;
  }
</style>
