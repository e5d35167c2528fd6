<!-- @component A dialog of two halves, which sit side by side on a sideways phone. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Dialog from '$lib/kit/Dialog.svelte';

  let { children, ...dialog }: ComponentProps<typeof Dialog> = $props();
</script>

<div class="celebration">
  <Dialog {...dialog}><div class="halves centered">{@render children()}</div></Dialog>
</div>

<style>
  .celebration {
    --width: 23rem;
  }
  /* Gems and rays reach past the dialog's edge, which must not make it scroll sideways. */
  .celebration :global(dialog) {
    overflow-x: hidden;
  }
  .halves {
    --gap: clamp(0.4rem, 1.4vh, 0.8rem);
    display: grid;
    align-items: center;
    gap: var(--gap) 1rem;
  }
  @media (max-height: 520px) and (orientation: landscape) {
    .celebration {
      --width: 42rem;
    }
    .halves {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
