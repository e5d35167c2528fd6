<script lang="ts">
  import { currentToast } from './toast.svelte.ts';

  const toast = $derived(currentToast());
</script>

<div role="status">
  {#if toast}
    {#key toast}
      <p class={toast.tone}>{toast.text}</p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 60;
    inset: auto 0 calc(1.5rem + env(safe-area-inset-bottom));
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
    pointer-events: none;
    animation: pop-in 0.25s var(--spring);
  }

  .error {
    background: var(--red-deep);
  }
</style>
