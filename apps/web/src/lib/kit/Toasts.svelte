<script lang="ts">
  import { currentToasts } from './overlays.svelte.ts';

  /** A message that stays until the prop is cleared. */
  let { persistent }: { persistent?: string } = $props();
</script>

<div role="status">
  {#each currentToasts() as { text, tone, picture } (text)}
    <p class={tone}>
      {#if picture}<img src={picture} alt="" />{/if}{text}
    </p>
  {/each}
  {#if persistent}<p class="error">{persistent}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 60;
    inset: auto 0 calc(1.5rem + env(safe-area-inset-bottom));
    display: grid;
    gap: 0.4rem;
    pointer-events: none;
  }

  /* On a short screen, toasts go to the top so that they do not cover a dialog's buttons. */
  @media (max-height: 700px) {
    :global(dialog) div {
      inset: calc(0.6rem + env(safe-area-inset-top)) 0 auto;
    }
  }

  p {
    width: fit-content;
    max-width: min(28rem, 100vw - 2rem);
    margin: 0 auto;
    padding: 0.6rem 1.2rem;
    border: 2px solid var(--gold);
    border-radius: 1.4rem;
    background: var(--night);
    box-shadow: var(--shadow);
    color: #fff;
    font-weight: 600;
    text-align: center;
    animation: pop-in 0.25s var(--spring);
  }

  img {
    width: 3rem;
    height: 3rem;
    margin: -0.9rem 0.5rem -0.7rem -1.1rem;
    vertical-align: middle;
  }

  .error {
    background: var(--red-deep);
  }
</style>
