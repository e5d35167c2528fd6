<script lang="ts">
  import ReplayPage from '$lib/features/replay/ReplayPage.svelte';

  let { params } = $props();
</script>

{#key params.id}<ReplayPage runId={params.id} />{/key}
