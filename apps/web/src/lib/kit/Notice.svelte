<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    /** A file in `static/art`; null when the network is down, and none could be fetched. */
    art: string | null;
    text: string;
    /** Buttons for what to do next. */
    children?: Snippet;
  }

  let { art, text, children }: Props = $props();
</script>

<!-- @component An empty state, a refusal or an invitation. -->
<div class="stack centered">
  {#if art}
    <img src="/art/{art}.svg" alt="" width="88" height="88" />
  {:else}
    <span><Icon name="offline" /></span>
  {/if}
  <p role="status">{text}</p>
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    justify-items: center;
    padding-block: 0.5rem;
  }

  span {
    display: flex;
    padding: 0.5em;
    border: 3px solid var(--gold);
    border-radius: 50%;
    background: var(--night-light);
    color: var(--gold-light);
    font-size: 2.2rem;
  }

  p {
    max-width: 24rem;
    font-size: 1.0625rem;
    text-wrap: balance;
  }
</style>
