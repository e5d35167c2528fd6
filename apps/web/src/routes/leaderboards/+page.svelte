<script lang="ts">
  import Leaderboards from '$lib/features/leaderboards/Leaderboards.svelte';
</script>

<Leaderboards />
