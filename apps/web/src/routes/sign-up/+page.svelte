<script lang="ts">
  import SignUp from '$lib/account/SignUp.svelte';
</script>

<SignUp />
