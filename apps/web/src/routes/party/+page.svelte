<script lang="ts">
  import Welcome from '$lib/party/Welcome.svelte';
</script>

<Welcome />
