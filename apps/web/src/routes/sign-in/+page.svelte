<script lang="ts">
  import SignIn from '$lib/features/account/SignIn.svelte';
</script>

<SignIn />
