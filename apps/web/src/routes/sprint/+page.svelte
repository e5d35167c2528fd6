<script lang="ts">
  import Sprint from '$lib/sprint/Sprint.svelte';
</script>

<Sprint />
