<script lang="ts">
  import Hall from '$lib/race/Hall.svelte';
</script>

<Hall />
