<script lang="ts">
  import Settings from '$lib/features/settings/Settings.svelte';
</script>

<Settings />
