<script lang="ts">
  import Recover from '$lib/account/Recover.svelte';
</script>

<Recover />
