<!-- @component Renders a frame after the rest of its page, so that the main act is drawn first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { afterPaint } from './timing.svelte.ts';

  let { children }: { children: Snippet } = $props();

  let isDue = $state(false);
  $effect(() => afterPaint(() => (isDue = true)));
</script>

{#if isDue}{@render children()}{/if}
