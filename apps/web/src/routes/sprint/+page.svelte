<script lang="ts">
  import Sprint from '$lib/features/sprint/Sprint.svelte';
</script>

<Sprint />
