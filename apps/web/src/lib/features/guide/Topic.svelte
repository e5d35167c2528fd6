<!-- @component One topic of the guide, folded until the player asks for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/kit/Icon.svelte';

  /** `art` is a file in `static/art`. */
  let { title, art, children }: { title: string; art: string; children: Snippet } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary class="row">
    <img src="/art/{art}.svg" alt="" width="40" height="40" />
    <span>{title}</span>
    <Icon name="forward" />
  </summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    min-height: 52px;
    line-height: 1.2;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  span {
    flex: 1;
  }
  [open] summary {
    color: var(--accent);
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  div {
    padding: 0.7rem 0.2rem 1rem;
  }
</style>
