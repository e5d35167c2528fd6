<script lang="ts">
  import Profile from '$lib/features/profile/Profile.svelte';

  let { params } = $props();
</script>

<Profile name={params.name} />
