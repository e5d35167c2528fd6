<script lang="ts">
  import SignUp from '$lib/features/account/SignUp.svelte';
</script>

<SignUp />
