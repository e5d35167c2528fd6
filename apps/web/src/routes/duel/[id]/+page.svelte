<script lang="ts">
  import Duel from '$lib/features/duel/Duel.svelte';

  let { params } = $props();
</script>

{#key params.id}<Duel id={params.id} />{/key}
