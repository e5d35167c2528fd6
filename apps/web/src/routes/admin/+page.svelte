<script lang="ts">
  import Admin from '$lib/features/admin/Admin.svelte';
</script>

<Admin />
