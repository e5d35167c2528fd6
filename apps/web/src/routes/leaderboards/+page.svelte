<script lang="ts">
  import Leaderboards from '$lib/leaderboards/Leaderboards.svelte';
</script>

<Leaderboards />
