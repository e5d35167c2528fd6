<script lang="ts">
  import Friends from '$lib/features/friends/Friends.svelte';
</script>

<Friends />
