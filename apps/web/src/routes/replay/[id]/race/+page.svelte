<script lang="ts">
  import GhostRace from '$lib/replay/GhostRace.svelte';
  import Loaded from '$lib/replay/Loaded.svelte';
  import { words } from '$lib/replay/words.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  // Derived, so that a change of the query alone does not fetch the replay again.
  const runId = $derived(params.id);
</script>

<Loaded {runId} title={words.t.challenge}>
  {#snippet children(match, seat)}<GhostRace {runId} {match} {seat} />{/snippet}
</Loaded>
