<!-- @component What signing in does for a guest who has played. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { children }: { children?: Snippet } = $props();
</script>

{#if guest.hasPlayed}
  <p class="centered well">
    {guest.isBorrowed ? t.account.progressStays : t.account.progressComes}
    {#if !guest.isBorrowed}{@render children?.()}{/if}
  </p>
{/if}
