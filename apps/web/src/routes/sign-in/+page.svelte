<script lang="ts">
  import SignIn from '$lib/account/SignIn.svelte';
</script>

<SignIn />
