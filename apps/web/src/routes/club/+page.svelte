<script lang="ts">
  import Clubs from '$lib/features/club/Clubs.svelte';
</script>

<Clubs />
