<script lang="ts">
  import Recover from '$lib/features/account/Recover.svelte';
</script>

<Recover />
