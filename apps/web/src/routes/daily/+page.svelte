<script lang="ts">
  import Daily from '$lib/features/daily/Daily.svelte';
</script>

<Daily />
