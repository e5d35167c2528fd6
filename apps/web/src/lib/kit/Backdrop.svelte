<script lang="ts">
  import { scenery } from './settings.svelte.ts';

  /** `scene` names a file in `static/scenes`, and null keeps the last. `dim` darkens it, from 0 to 1. */
  let { scene, dim = 0 }: { scene: string | null; dim?: number } = $props();

  const shown = $derived(scene ?? scenery.scene);

  $effect(() => void (scene && (scenery.scene = scene)));
</script>

<div style:background-image={shown && `url(/scenes/${shown}.svg)`} style:--dim={dim}></div>

<style>
  div {
    position: fixed;
    z-index: -1;
    inset: 0 0 auto;
    /* Taller than `inset: 0`, so that the picture holds still as a phone's toolbar slides away. */
    height: 100vh;
    background: var(--night) center / cover;
    box-shadow:
      inset 0 9rem 7rem -2rem rgb(15 10 40 / var(--dim)),
      inset 0 0 0 100vmax rgb(15 10 40 / var(--dim));
  }
  :global(.contrast) div {
    box-shadow: inset 0 0 0 100vmax #000000e0;
  }
  @media (forced-colors: active) {
    div {
      display: none;
    }
  }
</style>
