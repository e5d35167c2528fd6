<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<ul class="stack" aria-label={label}>{@render children()}</ul>

<style>
  ul {
    gap: 0.4rem;
  }

  ul > :global(li) {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.45rem 0.5rem;
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
