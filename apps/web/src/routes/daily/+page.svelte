<script lang="ts">
  import Daily from '$lib/daily/Daily.svelte';
</script>

<Daily />
