<script lang="ts">
  import RivalryPage from '$lib/features/duel/RivalryPage.svelte';

  let { params } = $props();
</script>

<RivalryPage name={params.name} />
