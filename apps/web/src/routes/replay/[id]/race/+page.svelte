<script lang="ts">
  import GhostRace from '$lib/features/replay/GhostRace.svelte';

  let { params } = $props();
</script>

<GhostRace runId={params.id} />
