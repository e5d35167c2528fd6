<script lang="ts">
  import NewDuel from '$lib/features/duel/NewDuel.svelte';
</script>

<NewDuel />
