<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import GhostRace from '$lib/replay/GhostRace.svelte';
  import Loaded from '$lib/replay/Loaded.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  // Derived, so that a change of the query alone does not fetch the replay again.
  const runId = $derived(params.id);
</script>

<Loaded {runId} title={i18n.t.replay.challenge}>
  {#snippet children(match, seat)}<GhostRace {runId} {match} {seat} />{/snippet}
</Loaded>
