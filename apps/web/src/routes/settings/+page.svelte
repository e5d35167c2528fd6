<script lang="ts">
  import Settings from '$lib/settings/Settings.svelte';
</script>

<Settings />
