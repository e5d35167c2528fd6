<script lang="ts">
  import Friends from '$lib/friends/Friends.svelte';
</script>

<Friends />
