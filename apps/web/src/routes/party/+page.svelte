<script lang="ts">
  import Welcome from '$lib/features/party/Welcome.svelte';
</script>

<Welcome />
