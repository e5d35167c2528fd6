<script lang="ts">
  import Challenges from '$lib/challenges/Challenges.svelte';
</script>

<Challenges />
