<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `art` names a file in `static/art`. The children are the ways onward. */
  let { art, text, children }: { art: string; text: string; children?: Snippet } = $props();
</script>

<!-- @component An empty state, a refusal or an invitation. -->
<div class="stack centered">
  <img src="/art/{art}.svg" alt="" width="88" height="88" />
  <p role="status">{text}</p>
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    justify-items: center;
    padding-block: 0.5rem;
  }

  p {
    max-width: 24rem;
    font-size: 1.0625rem;
    text-wrap: balance;
  }
</style>
