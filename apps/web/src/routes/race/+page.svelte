<script lang="ts">
  import Hall from '$lib/features/race/hall/Hall.svelte';
</script>

<Hall />
