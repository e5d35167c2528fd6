<script lang="ts">
  import RankedRace from '$lib/features/race/ranked/RankedRace.svelte';

  let { params } = $props();
</script>

<RankedRace matchId={params.id} />
