<script lang="ts">
  import Admin from '$lib/admin/Admin.svelte';
</script>

<Admin />
