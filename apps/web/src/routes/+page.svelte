<script lang="ts">
  import Home from '$lib/features/home/Home.svelte';
</script>

<Home />
