<script lang="ts">
  import { page } from '$app/state';
  import GhostChallenge from '$lib/replay/GhostChallenge.svelte';
  import GhostRace from '$lib/replay/GhostRace.svelte';
  import Loaded from '$lib/replay/Loaded.svelte';
  import { words } from '$lib/replay/words.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const runId = $derived(params.id);
  const matchId = $derived(page.url.searchParams.get('match'));
</script>

{#if matchId}<GhostRace {runId} {matchId} />{:else}
  <Loaded {runId} title={words.t.challenge}>
    {#snippet children(match, seat)}<GhostChallenge {runId} {match} {seat} />{/snippet}
  </Loaded>
{/if}
